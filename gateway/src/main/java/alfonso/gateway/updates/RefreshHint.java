package alfonso.gateway.updates;

import alfonso.messages.GameUpdate;
import alfonso.messages.LedgerEvent;
import alfonso.messages.LobbyEvent;
import alfonso.messages.Message;
import alfonso.messages.money.Transfer;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.UUID;

/** Tells a player that something is worth fetching again. {@code event} and {@code data} are the stream's. */
public record RefreshHint(String player, String event, Object data) {

    public static final String MATCHED = "matched";

    public record AboutGame(UUID game) {}

    record AboutTable(UUID table) {}

    record AboutTournament(UUID tournament) {}

    record AboutMoney(String currency) {}

    public static RefreshHint yourTurn(String player, UUID game) {
        return new RefreshHint(player, "your-turn", new AboutGame(game));
    }

    public static RefreshHint invited(String player, UUID table) {
        return new RefreshHint(player, "invited", new AboutTable(table));
    }

    /** Whether {@link #from} can make anything of such a message. */
    static boolean mayFollow(Class<?> form) {
        return form == GameUpdate.Advanced.class
                || form == LobbyEvent.Invited.class
                || form == LobbyEvent.TournamentChanged.class
                || LedgerEvent.Posting.class.isAssignableFrom(form);
    }

    static List<RefreshHint> from(Message message) {
        List<RefreshHint> hints = new ArrayList<>();
        if (message instanceof GameUpdate.Advanced news) {
            AboutGame game = new AboutGame(news.game());
            if (news.stretch().after() == 0) {
                news.players().forEach(player -> hints.add(new RefreshHint(player, MATCHED, game)));
            }
            news.awaited().forEach(player -> hints.add(yourTurn(player, news.game())));
            if (news.ended()) {
                news.players().forEach(player -> hints.add(new RefreshHint(player, "game-over", game)));
            }
        } else if (message instanceof LobbyEvent.Invited invited) {
            invited.players().forEach(player -> hints.add(invited(player, invited.table())));
        } else if (message instanceof LobbyEvent.TournamentChanged change) {
            AboutTournament tournament = new AboutTournament(change.tournament());
            change.seedsDue().forEach(player -> hints.add(new RefreshHint(player, "draw-begun", tournament)));
        } else if (message instanceof LedgerEvent.Posting posting) {
            AboutMoney money = new AboutMoney(posting.transfer().currency());
            posting.transfer().entries().stream()
                    .map(Transfer.Entry::player)
                    .filter(Objects::nonNull)
                    .distinct()
                    .forEach(player -> hints.add(new RefreshHint(player, "balance-changed", money)));
        }
        return hints;
    }
}
