package alfonso.lobby.players;

import alfonso.messages.access.Viewer;
import alfonso.platform.store.sql.Sql;
import jakarta.inject.Singleton;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Players' names, each with what decides who may see it. */
@Singleton
public final class Profiles {

    /** Some players as they were read. One that a viewer may not see is as good as missing. */
    public static final class Found {
        private final List<Profile> profiles;

        private Found(List<Profile> profiles) {
            this.profiles = profiles;
        }

        /** By id. */
        public Map<String, String> namesFor(Viewer viewer) {
            return profiles.stream()
                    .filter(profile -> viewer.seesPlayer(profile.id(), profile.satIn()))
                    .collect(Collectors.toMap(Profile::id, Profile::name));
        }
    }

    private record Profile(String id, String name, List<String> satIn) {}

    private static final String FIND =
            "select id, name, array(select currency from sittings where player = id) from players where id = any (?)";

    private static final String NOTE_SITTINGS =
            "insert into sittings select distinct * from unnest(?, ?) order by 1, 2 on conflict do nothing";

    private final Sql sql;

    Profiles(Sql sql) {
        this.sql = sql;
    }

    public Found find(Collection<String> ids) {
        if (ids.isEmpty()) {
            return new Found(List.of());
        }
        return new Found(sql.query(
                FIND,
                row -> new Profile(row.getString(1), row.getString(2), List.of((String[])
                        row.getArray(3).getArray())),
                (Object) ids.toArray(String[]::new)));
    }

    public boolean exists(String id) {
        return !sql.values("select id from players where id = ? and erased is not true", String.class, id)
                .isEmpty();
    }

    /** A player has a seat at a table with no {@code invite}. */
    public record Sitting(String player, String currency) {}

    public void note(List<Sitting> sittings) {
        if (!sittings.isEmpty()) {
            sql.execute(
                    NOTE_SITTINGS,
                    Sql.column(sittings, Sitting::player, String[]::new),
                    Sql.column(sittings, Sitting::currency, String[]::new));
        }
    }
}
