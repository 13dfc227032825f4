package alfonso.lobby.store;

import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** A player that the operator has registered, or a guest. */
@Entity
@Table(name = "players")
public class PlayerRow extends PanacheEntityBase {

    @Id
    String id;

    String name;
    boolean suspended;

    protected PlayerRow() {}

    public PlayerRow(String id, String name) {
        this.id = id;
        this.name = name;
    }

    public static Optional<PlayerRow> withId(String id) {
        return findByIdOptional(id);
    }

    /** By id, for those that exist. */
    public static Map<String, String> names(Collection<String> ids) {
        if (ids.isEmpty()) {
            return Map.of();
        }
        return getSession().findMultiple(PlayerRow.class, List.copyOf(Set.copyOf(ids))).stream()
                .filter(Objects::nonNull)
                .collect(Collectors.toMap(PlayerRow::id, PlayerRow::name));
    }

    public String id() {
        return id;
    }

    public String name() {
        return name;
    }

    public boolean suspended() {
        return suspended;
    }

    public void rename(String newName) {
        name = newName;
    }

    public void suspend(boolean suspension) {
        suspended = suspension;
    }
}
