package alfonso.ledger.books.domain;

import alfonso.messages.feeds.StaffAction;
import alfonso.messages.money.Transfer;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** How the activity shows money that staff have moved. */
public final class ManualTransfers {
    private record Moved(
            UUID transfer,
            String currency,
            long amount,
            @Nullable String reference,
            @Nullable UUID corrects) {}

    private ManualTransfers() {}

    /** The house and the rake are named with a colon, which no player's id has. */
    public static StaffAction actionOf(Transfer transfer) {
        String player = transfer.player();
        String account = transfer.kind() == Transfer.Kind.RAKE_WITHDRAWAL ? "rake:" : "house:";
        String action = switch (transfer.kind()) {
            case DEPOSIT -> "money.deposited";
            case WITHDRAWAL -> "money.withdrawn";
            case ADJUSTMENT -> "money.adjusted";
            case RAKE_WITHDRAWAL -> "rake.withdrawn";
            case RELEASE -> "hold.released";
            case HOLD, SETTLEMENT, PRIZES -> throw new IllegalArgumentException("staff make no " + transfer.kind());
        };
        long amount = transfer.kind() == Transfer.Kind.ADJUSTMENT && player != null
                ? transfer.change(player, Transfer.Account.AVAILABLE)
                : transfer.amount();
        return StaffAction.of(action, player == null ? account + transfer.currency() : player)
                .noting(transfer.note())
                .to(new Moved(transfer.id(), transfer.currency(), amount, transfer.reference(), transfer.corrects()));
    }
}
