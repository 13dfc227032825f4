package alfonso.gamelog.event;

import alfonso.gamelog.crypto.Hash;
import alfonso.gamelog.crypto.Signatory;
import java.util.List;

/** The ledger states what it paid each seat, and what it kept. */
public record GameSettled(List<Long> paid, long rake, Hash after, String key, String sig) implements Signed {

    public static final String TYPE = "game.settled";

    public GameSettled {
        paid = List.copyOf(paid);
    }

    @Override
    public String type() {
        return TYPE;
    }

    @Override
    public Signatory signatory() {
        return Signatory.LEDGER;
    }
}
