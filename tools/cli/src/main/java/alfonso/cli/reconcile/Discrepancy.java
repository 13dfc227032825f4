package alfonso.cli.reconcile;

import alfonso.messages.money.Transfer;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Something that does not add up, with whatever it concerns. */
record Discrepancy(
        @Nullable UUID game,
        @Nullable AccountKey account,
        @Nullable UUID transfer,
        String problem) {

    static Discrepancy inGame(UUID game, String problem) {
        return new Discrepancy(game, null, null, problem);
    }

    static Discrepancy inAccount(AccountKey account, String problem) {
        return new Discrepancy(null, account, null, problem);
    }

    static Discrepancy inTransfer(Transfer transfer, String problem) {
        return new Discrepancy(
                transfer.game(),
                null,
                transfer.id(),
                "at position %d it moves %s, but %s".formatted(transfer.position(), Movement.of(transfer), problem));
    }

    String describe() {
        List<String> subjects = new ArrayList<>();
        if (game != null) {
            subjects.add("game " + game);
        }
        if (account != null) {
            subjects.add("account " + account);
        }
        if (transfer != null) {
            subjects.add("transfer " + transfer);
        }
        return String.join(", ", subjects) + ": " + problem;
    }
}
