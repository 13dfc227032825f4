package alfonso.system.api;

import static alfonso.system.fixtures.Checks.assertRefused;
import static alfonso.system.fixtures.People.anyone;
import static alfonso.system.fixtures.People.fundedPlayer;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import alfonso.client.ApiRequest;
import alfonso.client.Bodies;
import alfonso.client.EventStream.Message;
import alfonso.client.GameSession;
import alfonso.client.PlayerSession;
import alfonso.client.ResumingStream;
import alfonso.gamelog.event.Event;
import alfonso.system.fixtures.ChessMatch;
import alfonso.system.fixtures.People;
import alfonso.system.fixtures.SampleTables;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.function.Predicate;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class OneStreamIT {

    @Test
    void aPlayerGetsTheirGamesAndInvitationsUnasked() {
        ChessMatch running = ChessMatch.start();
        PlayerSession ana = running.white();
        PlayerSession host = fundedPlayer();
        UUID table =
                host.api().open(SampleTables.chess().invite(List.of(ana.id()))).id();

        try (ResumingStream stream = ana.api().followEverything()) {
            List<Message> opening = read(stream, all -> has(all, "invited", table) && has(all, "game", running.id()));
            ana.api().sit(table);
            ana.api().act(running.id(), "resign");
            List<Message> later = read(stream, all -> has(all, "game", table) && has(all, "log", "game.settled"));

            assertThat(opening.get(0).as(Bodies.Heartbeat.class).time())
                    .isCloseTo(Instant.now(), within(2, ChronoUnit.MINUTES));
            assertThat(opening).noneMatch(message -> message.is("log"));
            assertThat(seqsOf(table, later)).startsWith(1L).isSorted().doesNotHaveDuplicates();
        }
    }

    @Test
    void aNamedGameGoesOnAfterItsSeqAndAHiddenOneIsNotFound() {
        ChessMatch open = ChessMatch.start();
        open.white().api().act(open.id(), "resign");
        long end = open.match().awaitClosed().seq();
        List<PlayerSession> pair = People.fundedPlayers(2);
        UUID hidden = GameSession.seat(
                        SampleTables.chess().invite(List.of(pair.get(1).id())), pair)
                .id();

        try (ResumingStream stream = anyone().follow(
                        () -> ApiRequest.get("/v1/stream?games=" + open.id() + ":2," + hidden),
                        Duration.ofMinutes(1))) {
            List<Message> heard = read(stream, all -> has(all, "game", open.id()) && has(all, "not-found", hidden));

            assertThat(seqsOf(open.id(), heard))
                    .isEqualTo(LongStream.rangeClosed(3, end).boxed().toList());
            assertThat(heard)
                    .filteredOn(message -> message.data().contains(hidden.toString()))
                    .hasSize(1);
        }
    }

    @Test
    void whatItCannotReadIsNamed() {
        assertThat(assertRefused(400, "invalid-request", anyone().send(ApiRequest.get("/v1/stream?games=1:x")))
                        .detail())
                .contains("each of games");
    }

    private static List<Message> read(ResumingStream stream, Predicate<List<Message>> isEnough) {
        List<Message> heard = new ArrayList<>();
        while (!isEnough.test(heard)) {
            assertThat(heard).filteredOn(message -> message.is("heartbeat")).hasSizeLessThan(20);
            heard.add(stream.next().orElseThrow());
        }
        return heard;
    }

    private static boolean has(List<Message> messages, String event, Object about) {
        return messages.stream()
                .anyMatch(message -> message.is(event) && message.data().contains(about.toString()));
    }

    private static List<Long> seqsOf(UUID game, List<Message> messages) {
        return messages.stream()
                .filter(message -> message.is("log"))
                .map(message -> Event.parse(message.data()))
                .filter(event -> event.game().equals(game))
                .map(Event::seq)
                .toList();
    }
}
