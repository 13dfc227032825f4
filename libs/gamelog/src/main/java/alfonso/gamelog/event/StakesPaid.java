package alfonso.gamelog.event;

import alfonso.games.Payment;
import java.util.List;

/** The payments between seats that the event before caused. */
public record StakesPaid(List<Payment> payments) implements EventData {

    public static final String TYPE = "stakes.paid";

    public StakesPaid {
        payments = List.copyOf(payments);
    }

    @Override
    public String type() {
        return TYPE;
    }
}
