package alfonso.messages.access;

import alfonso.gamelog.event.GameCreated;
import java.util.ArrayList;
import java.util.List;

/**
 * What {@link Viewer} needs to know of a table, a game or a tournament, to decide who may see it.
 *
 * @param byInvitation whether its table had {@code invite}
 * @param open whether it is a table at which one can still sit down
 * @param parties who is seated, is invited, opened the table, or has entered the tournament
 */
public record VisibilityFacts(String currency, boolean byInvitation, boolean open, List<String> parties) {

    public static VisibilityFacts of(GameCreated game) {
        List<String> parties = new ArrayList<>();
        game.seats().forEach(seat -> parties.add(seat.player()));
        if (game.viewers() != null) {
            parties.addAll(game.viewers());
        }
        if (game.creator() != null) {
            parties.add(game.creator());
        }
        if (game.tournament() != null) {
            parties.addAll(game.tournament().entrants());
            return new VisibilityFacts(game.tournament().currency(), false, false, parties);
        }
        return new VisibilityFacts(game.currency(), game.viewers() != null, false, parties);
    }
}
