package alfonso.rules.log;

import alfonso.gamelog.event.Event;
import alfonso.gamelog.event.GameCreated;
import alfonso.gamelog.referee.Status;
import alfonso.platform.store.transaction.Transaction;
import alfonso.rules.listings.ListingRow;
import alfonso.rules.log.domain.LiveGame;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.function.UnaryOperator;

/** The games that one transaction may write to, as that transaction sees them. */
public final class LockedGames {

    private final GameRepository repository;
    private final Map<UUID, Head> heads = new HashMap<>();
    private final Map<UUID, LiveGame> changed = new HashMap<>();
    private final List<Event> unwritten = new ArrayList<>();

    LockedGames(GameRepository repository, List<Head> locked, Transaction transaction) {
        this.repository = repository;
        locked.forEach(head -> heads.put(head.game(), head));
        transaction.beforeCommit(() -> write(transaction));
        transaction.afterCommit(() -> changed.values().forEach(repository::remember));
    }

    public Optional<LiveGame> find(UUID game) {
        return Optional.ofNullable(changed.get(game))
                .or(() -> Optional.ofNullable(heads.get(game)).map(repository::at));
    }

    /** The last event of a game, or 0 if there is no such game. It needs no replay. */
    public long seq(UUID game) {
        Head head = heads.get(game);
        return head == null ? 0 : head.seq();
    }

    public boolean isClosed(UUID game) {
        Head head = heads.get(game);
        return head != null && head.closed();
    }

    /** The terms of a game that exists. It needs no replay. */
    public GameCreated terms(UUID game) {
        LiveGame fresh = changed.get(game);
        return fresh == null ? repository.terms(game) : fresh.referee().created();
    }

    /** Turns a deadline of the game's log into the time at which its clock will really act. */
    public UnaryOperator<Instant> realDeadline(UUID game) {
        return Objects.requireNonNull(heads.get(game))::realDeadline;
    }

    public boolean isDue(UUID game, Instant at) {
        Head head = heads.get(game);
        return head != null && head.isDue(at);
    }

    /** Begins a log with the events that led to {@code game}. */
    public void create(int partition, boolean awaitsStart, LiveGame game, List<Event> events) {
        GameCreated terms = game.referee().created();
        UUID id = game.referee().game();
        heads.put(id, Head.ofEmptyLog(id, partition, terms.turnSeconds(), awaitsStart));
        ListingRow listing = new ListingRow(events.get(0), terms);
        listing.moveTo(game.referee().status(), events);
        listing.persist();
        keep(game, events);
    }

    /** Adds the events that led from the game's present state to {@code game}. */
    public void append(LiveGame game, List<Event> events) {
        UUID id = game.referee().game();
        Status before = find(id).orElseThrow().referee().status();
        if (game.referee().status() != before) {
            listing(id).moveTo(game.referee().status(), events);
        }

        keep(game, events);
    }

    public void noteVoid(UUID game, String note) {
        listing(game).voidNote = note;
    }

    private void keep(LiveGame game, List<Event> events) {
        UUID id = game.referee().game();
        heads.put(id, Objects.requireNonNull(heads.get(id)).movedTo(game));
        unwritten.addAll(events);
        changed.put(id, game);
    }

    private void write(Transaction transaction) {
        if (!unwritten.isEmpty()) {
            transaction.writeLast(EventStore.appending(unwritten));
            transaction.writeLast(
                    HeadStore.saving(changed.keySet().stream().map(heads::get).toList()));
            unwritten.clear();
        }
    }

    private static ListingRow listing(UUID game) {
        return ListingRow.<ListingRow>findByIdOptional(game).orElseThrow();
    }
}
