package alfonso.lobby.tables;

import alfonso.games.Options;
import alfonso.lobby.tables.domain.Table;
import alfonso.lobby.tables.domain.TablePlan;
import alfonso.lobby.terms.domain.Terms;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A table, as the API shows it. Only seats that are paid for appear. */
public record TableView(
        UUID id,
        Status status,
        String rules,
        int rulesVersion,
        Options options,
        String currency,
        long stake,
        long buyIn,
        int rakeBps,
        int turnSeconds,
        boolean autoRoll,
        int size,
        int bots,
        List<Occupant> seats,
        @Nullable String creator,
        @Nullable List<String> invite,
        @Nullable UUID rematchOf,
        @Nullable List<String> reservedFor,
        @Nullable List<String> declined,
        Instant expiresAt) {

    public enum Status {
        OPEN,
        STARTED,
        CANCELLED;

        /** A full table stays open until its game can be read. */
        public List<Table.Phase> phases() {
            return switch (this) {
                case OPEN -> List.of(Table.Phase.OPEN, Table.Phase.FILLED);
                case STARTED -> List.of(Table.Phase.STARTED);
                case CANCELLED -> List.of(Table.Phase.CANCELLED);
            };
        }

        static Status of(Table.Phase phase) {
            return Arrays.stream(values())
                    .filter(status -> status.phases().contains(phase))
                    .findFirst()
                    .orElseThrow();
        }
    }

    /** A bot has no name. */
    public record Occupant(
            String player, @Nullable String name, @Nullable Boolean bot) {}

    public static TableView of(Table table, Map<String, String> names) {
        TablePlan plan = table.plan();
        Terms terms = plan.terms();
        TablePlan.Rematch rematch = plan.rematch();
        List<Occupant> seats = table.seated().stream()
                .map(seat -> new Occupant(seat.player(), names.get(seat.player()), seat.isBot() ? Boolean.TRUE : null))
                .toList();
        return new TableView(
                plan.id(),
                Status.of(table.phase()),
                terms.rules(),
                terms.rulesVersion(),
                terms.options(),
                terms.currency(),
                terms.stake(),
                terms.buyIn().amount(),
                terms.rakeBps(),
                plan.turnSeconds(),
                plan.autoRoll(),
                terms.size(),
                plan.bots(),
                seats,
                plan.creator(),
                plan.invite(),
                rematch == null ? null : rematch.game(),
                rematch == null ? null : rematch.players(),
                table.declined().isEmpty() ? null : table.declined(),
                plan.expiresAt());
    }
}
