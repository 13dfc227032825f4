package alfonso.cli.reconcile;

import static java.util.Objects.requireNonNull;

import alfonso.gamelog.audit.Audit;
import alfonso.gamelog.referee.Status;
import alfonso.messages.money.Transfer;
import java.io.IOException;
import java.io.PrintWriter;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;

/**
 * One pass over a system that may be at work. Nothing is compared across two moments: a balance is held against the
 * journal at the position that it reflects, and a game against a journal that was read after the game was seen closed.
 */
final class Reconciliation {
    private static final long PROGRESS_NANOS = TimeUnit.SECONDS.toNanos(2);

    /** The lobby confirms a hold every minute. */
    private static final Duration UNCONFIRMED_FOR = Duration.ofMinutes(5);

    private final RemoteReads remote;
    private final Period period;
    private final GameCheck games;
    private final TournamentCheck tournaments;
    private final ExecutorService workers;
    private final PrintWriter err;
    private final Findings findings = new Findings();
    private final RecomputedBooks books = new RecomputedBooks(findings::add);

    /** Transfers that were fetched, and lie beyond the position that the books were asked to reach. */
    private final Deque<Transfer> ahead = new ArrayDeque<>();

    private long nextProgress = System.nanoTime() + PROGRESS_NANOS;
    private long accountsChecked;
    private long gamesChecked;

    Reconciliation(RemoteReads remote, Period period, Audit audit, ExecutorService workers, PrintWriter err) {
        this.remote = remote;
        this.period = period;
        // A hold that is open at the end of a period may have been freed since.
        this.games = new GameCheck(
                remote,
                audit,
                hold -> period.to() == null && books.openHold(hold).isPresent());
        this.tournaments = new TournamentCheck(remote, audit);
        this.workers = workers;
        this.err = err;
    }

    Findings.Summary run(Instant holdsOldBefore) throws IOException, InterruptedException {
        if (period.from() != null) {
            books.open(balancesAt(period.from()));
        }
        followJournal(Long.MAX_VALUE);
        checkBalances();
        List<RemoteReads.OpenHold> unconfirmed =
                books.openHolds().isEmpty() || !period.isAllTime() ? List.of() : unconfirmedHolds();
        long beforeListing = books.position();
        Set<UUID> unclosed = checkListedGames();
        checkOtherSettlements(beforeListing, unclosed);
        checkOwners(unconfirmed, unclosed);
        for (Map.Entry<UUID, RecomputedBooks.Payout> paid : books.prizes().entrySet()) {
            tournaments.check(paid.getKey(), paid.getValue()).forEach(findings::add);
            showProgress();
        }
        List<RecomputedBooks.Hold> oldHolds = books.openHolds().stream()
                .filter(hold -> hold.since().isBefore(holdsOldBefore))
                .toList();
        return findings.summary(
                new Findings.Checked(gamesChecked, books.transfers(), accountsChecked, books.position()),
                books.flows(),
                oldHolds);
    }

    /** Posts the transfers up to that position, or all that there are so far. */
    private void followJournal(long upTo) throws IOException {
        boolean more = true;
        while (books.position() < upTo) {
            if (ahead.isEmpty() && more) {
                ahead.addAll(remote.journalAfter(books.position()));
                more = ahead.size() == RemoteReads.PAGE_SIZE;
                showProgress();
            }
            if (ahead.isEmpty() || ahead.getFirst().position() > upTo) {
                return;
            }
            if (ahead.getFirst().position() <= books.position()) {
                throw new IOException("The journal is out of order after position " + books.position());
            }
            books.post(ahead.removeFirst());
        }
    }

    private Map<AccountKey, Long> balancesAt(Instant time) throws IOException {
        Map<AccountKey, Long> balances = new HashMap<>();
        String cursor = null;
        do {
            RemoteReads.Page<RemoteReads.Balance> page = remote.accounts(time, cursor);
            page.items().forEach(stored -> balances.put(stored.key(), stored.balance()));
            cursor = page.next();
        } while (cursor != null);
        return balances;
    }

    private void checkBalances() throws IOException {
        // An account that is opened from now on may fall on a page that has already been read.
        Set<AccountKey> unlisted = new HashSet<>(books.accounts());
        String cursor = null;
        do {
            RemoteReads.Page<RemoteReads.Balance> page = remote.accounts(period.to(), cursor);
            for (RemoteReads.Balance stored : page.items()) {
                long position = Objects.requireNonNullElse(stored.position(), books.position());
                followJournal(position);
                AccountKey purse = stored.key();
                unlisted.remove(purse);
                accountsChecked++;
                if (stored.balance() != books.balance(purse)) {
                    findings.add(Discrepancy.inAccount(
                            purse,
                            "its balance is %d, but the journal up to position %d gives %d"
                                    .formatted(stored.balance(), position, books.balance(purse))));
                }
            }
            showProgress();
            cursor = page.next();
        } while (cursor != null);
        for (AccountKey purse : unlisted) {
            findings.add(Discrepancy.inAccount(
                    purse, "the ledger has no such account, but the journal gives it " + books.balance(purse)));
        }
    }

    private List<RemoteReads.OpenHold> unconfirmedHolds() throws IOException {
        List<RemoteReads.OpenHold> found = new ArrayList<>();
        String cursor = null;
        do {
            RemoteReads.Page<RemoteReads.OpenHold> page = remote.holds(cursor);
            page.items().stream()
                    .filter(hold ->
                            hold.objection() != null || hold.unconfirmedFor().compareTo(UNCONFIRMED_FOR) > 0)
                    .forEach(found::add);
            cursor = page.next();
        } while (cursor != null);
        return found;
    }

    /** They were read before the games were listed, so one that is still open afterwards must have had its game in that list. */
    private void checkOwners(List<RemoteReads.OpenHold> unconfirmed, Set<UUID> unclosed) {
        for (RemoteReads.OpenHold hold : unconfirmed) {
            if (hold.objection() != null || !unclosed.contains(hold.game())) {
                String why = hold.objection() == null
                        ? "no table, ticket, tournament or running game has claimed it since " + hold.confirmedAt()
                        : "its game cannot be paid: " + hold.objection();
                books.openHold(hold.id())
                        .ifPresent(open -> findings.add(new Discrepancy(
                                hold.game(),
                                open.account(),
                                null,
                                "hold %s of %d is open, and %s".formatted(hold.id(), open.amount(), why))));
            }
        }
    }

    /** Returns the games that were not closed when they were listed. */
    private Set<UUID> checkListedGames() throws IOException, InterruptedException {
        Set<UUID> unclosed = new HashSet<>();
        String cursor = null;
        do {
            RemoteReads.Page<RemoteReads.Listed> page = remote.games(cursor);
            // What is ahead may have been fetched before these games closed.
            ahead.clear();
            followJournal(Long.MAX_VALUE);
            List<Callable<List<Discrepancy>>> checks = new ArrayList<>();
            for (RemoteReads.Listed game : page.items()) {
                findings.note(game);
                if (game.status() == Status.CLOSED) {
                    RecomputedBooks.Payout payout = books.claim(game.id());
                    checks.add(() -> games.check(
                            game.id(),
                            game,
                            payout != null || period.isAllTime()
                                    ? payout
                                    : remote.settlementOf(game.id())
                                            .map(RecomputedBooks.Payout::of)
                                            .orElse(null)));
                } else {
                    unclosed.add(game.id());
                }
            }
            runAll(checks);
            cursor = page.next();
        } while (cursor != null);
        return unclosed;
    }

    /** The other direction: a settlement that no closed game accounts for must be that of a game that is closing. */
    private void checkOtherSettlements(long beforeListing, Set<UUID> unclosed)
            throws IOException, InterruptedException {
        List<Callable<List<Discrepancy>>> checks = new ArrayList<>();
        for (UUID game : books.unclaimed()) {
            RecomputedBooks.Payout payout = requireNonNull(books.claim(game));
            // A period's list lacks the games that began before it.
            if (period.from() == null && payout.position() <= beforeListing && !unclosed.contains(game)) {
                findings.add(new Discrepancy(
                        game, null, payout.transfer(), "the journal pays it out, but the list of games lacks it"));
            }
            checks.add(() -> games.check(game, null, payout));
        }
        runAll(checks);
    }

    private void runAll(List<Callable<List<Discrepancy>>> checks) throws IOException, InterruptedException {
        try {
            for (Future<List<Discrepancy>> check :
                    checks.stream().map(workers::submit).toList()) {
                check.get().forEach(findings::add);
                gamesChecked++;
                showProgress();
            }
        } catch (ExecutionException e) {
            if (e.getCause() instanceof IOException failure) {
                throw failure;
            }
            throw new IllegalStateException("the auditor failed", e);
        }
    }

    private void showProgress() {
        if (System.nanoTime() - nextProgress >= 0) {
            err.printf(
                    Locale.ROOT,
                    "Reconciling: %,d transfers, %,d accounts, %,d games%n",
                    books.transfers(),
                    accountsChecked,
                    gamesChecked);
            nextProgress = System.nanoTime() + PROGRESS_NANOS;
        }
    }
}
