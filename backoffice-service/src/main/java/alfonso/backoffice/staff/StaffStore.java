package alfonso.backoffice.staff;

import alfonso.gamelog.crypto.Hash;
import alfonso.messages.StaffEvent;
import alfonso.messages.access.StaffRole;
import alfonso.platform.store.fence.CaughtUp;
import alfonso.platform.store.sql.Sql;
import alfonso.platform.store.transaction.Database;
import alfonso.platform.store.transaction.Transaction;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The members of staff, the removed ones too. */
@Singleton
public final class StaffStore {
    private static final String ALL = "select * from staff order by position";

    private final Database database;
    private final Sql sql;

    StaffStore(Database database, Sql sql) {
        this.database = database;
        this.sql = sql;
    }

    /** By id. */
    public Map<String, String> names() {
        return all().stream().collect(Collectors.toMap(member -> member.id().toString(), Member::name));
    }

    List<Member> all() {
        return sql.query(ALL, StaffStore::member);
    }

    Optional<Member> lock(UUID id) {
        return sql.query("select * from staff where id = ? for update", StaffStore::member, id).stream()
                .findFirst();
    }

    void add(StaffEvent.Added added, Transaction transaction) {
        sql.execute(
                "insert into staff (id, name, roles, key_hash, added_at) values (?, ?, ?, ?, ?)",
                added.id(),
                added.name(),
                Sql.column(added.roles(), StaffRole::name, String[]::new),
                added.keyHash().hex(),
                transaction.now());
        transaction.publish(added);
    }

    void remove(UUID id, Transaction transaction) {
        sql.execute("update staff set removed_at = ? where id = ?", transaction.now(), id);
        transaction.publish(new StaffEvent.Removed(id));
    }

    /** The gateways' topic may have lost a member, or a removal. */
    void afterCatchingUp(@Observes CaughtUp caughtUp) {
        database.step(step -> sql.query(ALL, StaffStore::event).forEach(step::publish));
    }

    private static StaffEvent event(ResultSet row) throws SQLException {
        Member member = member(row);
        return member.removedAt() == null
                ? new StaffEvent.Added(member.id(), member.name(), member.roles(), new Hash(row.getString("key_hash")))
                : new StaffEvent.Removed(member.id());
    }

    private static Member member(ResultSet row) throws SQLException {
        return new Member(
                row.getObject("id", UUID.class),
                row.getString("name"),
                Stream.of((String[]) row.getArray("roles").getArray())
                        .map(StaffRole::valueOf)
                        .toList(),
                Sql.time(row, "added_at"),
                Sql.timeIfAny(row, "removed_at"));
    }
}
