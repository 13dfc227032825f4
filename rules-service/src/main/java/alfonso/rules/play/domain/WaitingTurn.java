package alfonso.rules.play.domain;

import alfonso.gamelog.referee.Referee;
import alfonso.messages.FeedEvent;
import alfonso.messages.feeds.EventType;
import alfonso.messages.json.Json;
import alfonso.rules.log.domain.LiveGame;
import java.time.Instant;
import java.util.List;
import java.util.UUID;

/** The data of {@code turn.waiting}: it is a player's turn, under a clock so slow that they may have gone away. */
public record WaitingTurn(UUID game, String player, Instant deadline) {
    private static final int LONGEST_UNANNOUNCED_SECONDS = 600;

    /** An offer of a draw leaves the deadline as it was, and so gives the same event again. */
    public static List<FeedEvent> eventsOf(LiveGame game) {
        Referee referee = game.referee();
        if (referee.created().turnSeconds() <= LONGEST_UNANNOUNCED_SECONDS) {
            return List.of();
        }
        return referee.deadline().stream()
                .flatMap(deadline ->
                        game.awaited().stream().map(player -> new WaitingTurn(referee.game(), player, deadline)))
                .map(turn -> FeedEvent.about(
                        Json.write(turn),
                        EventType.TURN_WAITING,
                        referee.lastEvent().at(),
                        turn))
                .toList();
    }
}
