package alfonso.messages.access;

import alfonso.gamelog.event.GameCreated;
import java.util.ArrayList;
import java.util.List;

/**
 * What {@link Viewer} needs to know of a table or a game, to decide who may see it.
 *
 * @param byInvitation whether its table had {@code invite}
 * @param open whether it is a table at which one can still sit down
 * @param parties who is seated, is invited, or opened the table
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
        return new VisibilityFacts(game.currency(), game.viewers() != null, false, parties);
    }
}
