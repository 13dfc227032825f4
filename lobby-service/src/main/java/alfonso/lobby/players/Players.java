package alfonso.lobby.players;

import alfonso.lobby.locks.LobbyLocks;
import alfonso.messages.access.Caller;
import alfonso.messages.access.IdempotencyClaim;
import alfonso.messages.problems.Problem;
import alfonso.messages.problems.ProblemException;
import alfonso.platform.store.idempotency.Idempotency;
import alfonso.platform.store.transaction.Database;
import alfonso.platform.web.Answer;
import jakarta.inject.Singleton;
import java.time.Instant;
import java.util.Collection;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Registers players, suspends them, and ends their tokens. */
@Singleton
public final class Players {

    private record TokenGrant(Instant issuedAt, @Nullable Instant lastEnding) {}

    private final Database database;
    private final Idempotency idempotency;
    private final LobbyLocks locks;
    private final SuspensionHandler suspensions;
    private final Viewers viewers;
    private final Profiles profiles;

    Players(
            Database database,
            Idempotency idempotency,
            LobbyLocks locks,
            SuspensionHandler suspensions,
            Viewers viewers,
            Profiles profiles) {
        this.database = database;
        this.idempotency = idempotency;
        this.locks = locks;
        this.suspensions = suspensions;
        this.viewers = viewers;
        this.profiles = profiles;
    }

    /** What is absent stays as it is. */
    public PlayerView put(String id, @Nullable String name, @Nullable Boolean suspended) {
        return database.change(transaction -> {
            locks.player(id);
            PlayerRow player = PlayerRow.withId(id)
                    .or(() -> Optional.ofNullable(name).map(given -> new PlayerRow(id, given)))
                    .orElseThrow(() ->
                            ProblemException.invalid("name is required, since there is no player " + id + " yet"));
            player.rename(Objects.requireNonNullElse(name, player.name()));
            if (Boolean.TRUE.equals(suspended) && !player.suspended()) {
                player.endTokens(transaction.now());
            }
            player.suspend(Objects.requireNonNullElse(suspended, player.suspended()));
            player.persist();
            if (player.suspended()) {
                suspensions.suspended(id, transaction);
            }
            return show(player);
        });
    }

    public PlayerView get(String id) {
        return database.read(() -> PlayerRow.withId(id).map(Players::show))
                .orElseThrow(() -> ProblemException.notFound("player", id));
    }

    public Map<String, String> names(Collection<String> ids, Caller caller) {
        return database.read(() -> profiles.find(ids).namesFor(viewers.of(caller)));
    }

    public void endTokens(String id) {
        database.run(transaction -> {
            locks.player(id);
            PlayerRow.withId(id)
                    .orElseThrow(() -> ProblemException.notFound("player", id))
                    .endTokens(transaction.now());
        });
    }

    public Answer admitGuest(String name, IdempotencyClaim claim) {
        return idempotency.once(claim, transaction -> {
            PlayerRow guest = new PlayerRow(Viewers.GUEST_PREFIX + UUID.randomUUID(), name);
            guest.persist();
            return Answer.created(show(guest));
        });
    }

    /** The gateway signs the token. Only its time is kept here, so that a retry gets the same one. */
    public Answer grantToken(String id, IdempotencyClaim claim) {
        return idempotency.once(
                claim,
                transaction -> PlayerRow.withId(id)
                        .map(player -> Answer.created(new TokenGrant(transaction.now(), player.tokensEndedAt())))
                        .orElseGet(() -> Answer.of(Problem.notFound("player", id))));
    }

    private static PlayerView show(PlayerRow player) {
        return new PlayerView(player.id(), player.name(), player.suspended());
    }
}
