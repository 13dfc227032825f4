package alfonso.platform.store.recovery;

import alfonso.platform.store.fence.Fence;
import alfonso.platform.store.sql.Sql;
import java.time.Instant;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * The database's own record of its last catch-up.
 *
 * @param sameRun whether the server has run on this very data since
 * @param sameCopy whether it has at most been restarted
 * @param isNew whether there has been none
 */
record RecoveryState(
        @Nullable UUID epoch, boolean sameRun, boolean sameCopy, boolean isNew, boolean refillDue, Instant restoredAt) {

    private static final String READ = """
        select epoch, run = database_run() as same_run, copy = database_copy() as same_copy, copy is null as is_new,
            refill_due, coalesce(restored_at, 'epoch') as restored_at
        from recovery_state""";

    static RecoveryState read(Sql sql) {
        return sql.query(
                        READ,
                        row -> new RecoveryState(
                                row.getObject("epoch", UUID.class),
                                row.getBoolean("same_run"),
                                row.getBoolean("same_copy"),
                                row.getBoolean("is_new"),
                                row.getBoolean("refill_due"),
                                Sql.time(row, "restored_at")))
                .get(0);
    }

    boolean isAnotherCopy() {
        return !sameCopy && !isNew;
    }

    /** Empty if the service must catch up first. */
    Optional<Fence.Epoch> current() {
        return epoch != null && sameRun && sameCopy && !refillDue
                ? Optional.of(new Fence.Epoch(epoch, restoredAt))
                : Optional.empty();
    }

    /** Stops every replica, unless one has caught up since this was read. */
    void end(Sql sql) {
        if (epoch != null) {
            sql.execute("update recovery_state set epoch = null where epoch = ?", epoch);
        }
    }

    static void beginEpoch(Instant restoredAt, Sql sql) {
        sql.execute(
                "update recovery_state set (epoch, run, copy, refill_due, restored_at) = (?, database_run(), database_copy(), false, ?)",
                UUID.randomUUID(),
                restoredAt);
    }
}
