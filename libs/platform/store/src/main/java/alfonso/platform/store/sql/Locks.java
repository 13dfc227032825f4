package alfonso.platform.store.sql;

import jakarta.inject.Singleton;
import java.util.Collection;

/** PostgreSQL's advisory locks, held until the transaction ends. Unlike a row lock, they need no row. */
@Singleton
public final class Locks {

    /** Names share this many locks, which keeps a large batch within the server's lock table. */
    private static final int BUCKETS = 1024;

    private final Sql sql;

    Locks(Sql sql) {
        this.sql = sql;
    }

    /** Takes them in one order, so that two callers cannot deadlock. */
    public void take(String kind, Collection<String> names) {
        if (names.isEmpty()) {
            return;
        }
        Integer[] buckets = names.stream()
                .map(name -> Math.floorMod(name.hashCode(), BUCKETS))
                .distinct()
                .sorted()
                .toArray(Integer[]::new);
        sql.execute("select count(pg_advisory_xact_lock(?, bucket)) from unnest(?) bucket", kind.hashCode(), buckets);
    }

    /** Waits until nobody else holds or shares the lock. */
    public void take(String kind) {
        sql.execute("select pg_advisory_xact_lock(?, 0)", kind.hashCode());
    }

    /** Waits only for one who has taken the lock, not for others who share it. */
    public void share(String kind) {
        sql.execute("select pg_advisory_xact_lock_shared(?, 0)", kind.hashCode());
    }

    /** Takes a lock of its own for {@code id}, unless somebody holds it. */
    public boolean tryTake(long id) {
        return sql.values("select pg_try_advisory_xact_lock(?)", Boolean.class, id)
                .get(0);
    }

    /** Takes the lock, unless somebody holds or shares it. */
    public boolean tryTake(String kind) {
        return sql.values("select pg_try_advisory_xact_lock(?, 0)", Boolean.class, kind.hashCode())
                .get(0);
    }
}
