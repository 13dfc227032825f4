package alfonso.lobby.players;

import alfonso.lobby.locks.LobbyLocks;
import alfonso.messages.FeedEvent;
import alfonso.messages.access.Caller;
import alfonso.messages.access.IdempotencyClaim;
import alfonso.messages.feeds.EventType;
import alfonso.messages.feeds.PlayerChange;
import alfonso.messages.feeds.StaffAction;
import alfonso.messages.problems.Problem;
import alfonso.messages.problems.ProblemException;
import alfonso.platform.store.idempotency.Idempotency;
import alfonso.platform.store.notices.Notices;
import alfonso.platform.store.transaction.Database;
import alfonso.platform.store.transaction.Transaction;
import alfonso.platform.web.Answer;
import jakarta.inject.Singleton;
import java.time.Instant;
import java.util.Collection;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Registers players, suspends and erases them, and ends their tokens. */
@Singleton
public final class Players {
    private record TokenGrant(Instant issuedAt, @Nullable Instant lastEnding) {}

    private final Database database;
    private final Idempotency idempotency;
    private final LobbyLocks locks;
    private final Eviction eviction;
    private final PlayerFollowUps followUps;
    private final Viewers viewers;
    private final Profiles profiles;
    private final Notices notices;

    Players(
            Database database,
            Idempotency idempotency,
            LobbyLocks locks,
            Eviction eviction,
            PlayerFollowUps followUps,
            Viewers viewers,
            Profiles profiles,
            Notices notices) {
        this.database = database;
        this.idempotency = idempotency;
        this.locks = locks;
        this.eviction = eviction;
        this.followUps = followUps;
        this.viewers = viewers;
        this.profiles = profiles;
        this.notices = notices;
    }

    /** What is absent stays as it is. */
    public PlayerView put(String id, @Nullable String name, @Nullable Boolean suspended, Caller caller) {
        return database.change(transaction -> {
            locks.player(id);
            Optional<PlayerRow> known = PlayerRow.withId(id);
            PlayerRow player = known.or(() -> Optional.ofNullable(name).map(given -> new PlayerRow(id, given)))
                    .orElseThrow(() ->
                            ProblemException.invalid("name is required, since there is no player " + id + " yet"));
            if (name != null && (known.isEmpty() || player.erased() || !name.equals(player.name()))) {
                announce(
                        id,
                        known.isEmpty() || player.erased() ? PlayerChange.Kind.REGISTERED : PlayerChange.Kind.RENAMED,
                        caller,
                        transaction);
                player.rename(name);
            }
            if (suspended != null && suspended != player.suspended()) {
                announce(
                        id,
                        suspended ? PlayerChange.Kind.SUSPENDED : PlayerChange.Kind.REINSTATED,
                        caller,
                        transaction);
                player.suspend(suspended);
                if (suspended) {
                    player.endTokens(transaction.now());
                }
            }
            player.persist();
            if (player.suspended()) {
                eviction.evict(id, transaction);
            }
            return player.view();
        });
    }

    public PlayerView get(String id) {
        return database.read(() -> require(id).view());
    }

    public Map<String, String> names(Collection<String> ids, Caller caller) {
        return database.read(() -> profiles.find(ids).namesFor(viewers.of(caller)));
    }

    public void endTokens(String id, Caller caller) {
        database.run(transaction -> {
            locks.player(id);
            require(id).endTokens(transaction.now());
            notices.record(caller, StaffAction.of("tokens.ended", id), transaction);
        });
    }

    /** The gateway has seen to it that the player has no real money. */
    public PlayerView erase(String id, Caller caller) {
        return database.change(transaction -> {
            locks.player(id);
            PlayerRow player = require(id);
            if (!player.erased()) {
                player.erase(transaction.now());
                player.endTokens(transaction.now());
                followUps.afterErasing(id, transaction);
                announce(id, PlayerChange.Kind.ERASED, caller, transaction);
            }
            return player.view();
        });
    }

    public Answer admitGuest(String name, IdempotencyClaim claim) {
        return idempotency.once(claim, transaction -> {
            PlayerRow guest = new PlayerRow(Viewers.GUEST_PREFIX + UUID.randomUUID(), name);
            guest.persist();
            announce(guest.id(), PlayerChange.Kind.REGISTERED, Caller.ANONYMOUS, transaction);
            return Answer.created(guest.view());
        });
    }

    /** The gateway signs the token. Only its time is kept here, so that a retry gets the same one. */
    public Answer grantToken(String id, Caller caller, IdempotencyClaim claim) {
        return idempotency.once(
                claim,
                transaction -> PlayerRow.withId(id)
                        .map(player -> {
                            if (player.erased()) {
                                return Answer.of(Problem.erased(id));
                            }
                            notices.record(caller, StaffAction.of("token.issued", id), transaction);
                            return Answer.created(new TokenGrant(transaction.now(), player.tokensEndedAt()));
                        })
                        .orElseGet(() -> Answer.of(Problem.notFound("player", id))));
    }

    private void announce(String id, PlayerChange.Kind change, Caller caller, Transaction transaction) {
        notices.record(caller, StaffAction.of("player." + change.name().toLowerCase(Locale.ROOT), id), transaction);
        notices.report(
                FeedEvent.about(
                        UUID.randomUUID(), EventType.PLAYER_CHANGED, transaction.now(), PlayerChange.of(id, change)),
                transaction);
    }

    private static PlayerRow require(String id) {
        return PlayerRow.withId(id).orElseThrow(() -> ProblemException.notFound("player", id));
    }
}
