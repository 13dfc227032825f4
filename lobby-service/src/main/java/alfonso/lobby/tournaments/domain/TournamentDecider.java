package alfonso.lobby.tournaments.domain;

import static java.util.Objects.requireNonNull;

import alfonso.gamelog.crypto.Hash;
import alfonso.gamelog.crypto.Seed;
import alfonso.gamelog.event.EventData;
import alfonso.gamelog.event.SeatEntry;
import alfonso.lobby.seats.domain.Effects;
import alfonso.lobby.tournaments.domain.Tournament.Phase;
import alfonso.messages.LedgerEvent;
import alfonso.messages.LobbyEvent;
import alfonso.messages.money.PrizePool;
import alfonso.messages.problems.Problem;
import alfonso.messages.problems.ProblemCode;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.UUID;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The decisions about one tournament, made on a working copy of it. A fee that was asked for leaves in one of three
 * ways: refused, unwanted, or in the one transfer of the prizes.
 */
public final class TournamentDecider {

    /** Voids must decide no place, and yet every tournament must end. */
    static final int MOST_VOIDS = 3;

    private static final Duration MOST_GRACE = Duration.ofMinutes(1);

    private final Tournament before;
    private final TournamentPlan plan;
    private final Instant now;
    private final Supplier<UUID> newIds;
    private final Map<String, Entrant> entrants = new TreeMap<>();
    private final Effects effects = new Effects();
    private List<Pairing> pairings;
    private Phase phase;
    private @Nullable Instant drawDeadline;
    private @Nullable String cancellation;

    public TournamentDecider(Tournament tournament, Instant now, Supplier<UUID> newIds) {
        this.before = tournament;
        this.plan = tournament.plan();
        this.now = now;
        this.newIds = newIds;
        tournament.entrants().forEach(this::put);
        this.pairings = new ArrayList<>(tournament.pairings());
        this.phase = tournament.phase();
        this.drawDeadline = tournament.drawDeadline();
        this.cancellation = tournament.cancellation();
    }

    public Tournament tournament() {
        return new Tournament(
                plan, before.serverSeed(), phase, drawDeadline, List.copyOf(entrants.values()), pairings, cancellation);
    }

    /** Does all that follows from the decisions so far. Call it last, and once. */
    public Effects conclude() {
        if (phase == Phase.DRAWING && entrants.values().stream().noneMatch(Entrant::owesSeed)) {
            phase = Phase.PLAYING;
        }
        if (phase == Phase.PLAYING) {
            play();
        }
        Tournament after = tournament();
        if (!after.equals(before)) {
            Set<LobbyEvent> asked = Set.copyOf(before.questions());
            after.questions().stream()
                    .filter(question -> !asked.contains(question))
                    .forEach(effects::publish);
            boolean drawBegins = phase == Phase.DRAWING && before.phase() != Phase.DRAWING;
            List<String> seedsDue = entrants.values().stream()
                    .filter(entrant -> drawBegins && entrant.owesSeed())
                    .map(Entrant::player)
                    .toList();
            effects.publish(new LobbyEvent.TournamentChanged(plan.id(), seedsDue));
        }
        return effects;
    }

    /** More may ask than there are places, since some may be unable to pay. The first whose fees are held get them. */
    public Optional<Problem> enter(Entrant entrant) {
        if (entrants.containsKey(entrant.player()) && !phase.isOver()) {
            return Optional.of(
                    ProblemCode.ALREADY_ENTERED.because(entrant.player() + " has already entered this tournament"));
        }
        if (phase != Phase.OPEN || isTimeToStart()) {
            return Optional.of(notOpen());
        }
        put(entrant);
        return Optional.empty();
    }

    public Optional<Problem> leave(String player) {
        if (phase != Phase.OPEN) {
            return Optional.of(notOpen());
        }
        if (!entrants.containsKey(player)) {
            return Optional.of(ProblemCode.NOT_FOUND.because(notEntered(player)));
        }
        evict(player, ProblemCode.TOURNAMENT_NOT_OPEN.because(player + " left before the entry was confirmed"));
        return Optional.empty();
    }

    /** A tournament that has begun keeps its entrants, as a game does its players. */
    public void evict(String player, Problem reason) {
        if (phase == Phase.OPEN) {
            turnAway(entrant -> entrant.player().equals(player), reason);
        }
    }

    public Optional<Problem> commit(String player, Hash commitment) {
        Entrant entrant = entrants.get(player);
        if (entrant == null) {
            return Optional.of(ProblemCode.FORBIDDEN.because(notEntered(player)));
        }
        if (phase.isOver()) {
            return Optional.of(notOpen());
        }
        put(entrant.committing(commitment));
        return Optional.empty();
    }

    public Optional<Problem> reveal(String player, Seed seed) {
        Entrant entrant = entrants.get(player);
        if (entrant == null) {
            return Optional.of(ProblemCode.FORBIDDEN.because(notEntered(player)));
        }
        if (phase != Phase.DRAWING || !entrant.owesSeed()) {
            return Optional.of(ProblemCode.SEED_NOT_AWAITED.because("the draw awaits no seed of " + player));
        }
        if (!seed.commitment().equals(entrant.drawCommitment())) {
            return Optional.of(
                    ProblemCode.SEED_MISMATCH.because("the SHA-256 of seed is not the drawCommitment of " + player));
        }
        put(entrant.revealing(seed));
        return Optional.empty();
    }

    public Optional<Problem> cancel(String why) {
        if (phase == Phase.PAYING || phase.isOver()) {
            return Optional.of(notOpen());
        }
        refund(why);
        return Optional.empty();
    }

    /** Each may come twice, or when it is of no more use. */
    public void hear(LedgerEvent event) {
        if (event instanceof LedgerEvent.HoldPlaced placed && phase == Phase.OPEN) {
            holding(placed.hold()).filter(entrant -> !entrant.paid()).ifPresent(this::confirm);
        } else if (event instanceof LedgerEvent.HoldRefused refused && phase == Phase.OPEN) {
            holding(refused.hold()).ifPresent(entrant -> evict(entrant.player(), refused.problem()));
        } else if (event instanceof LedgerEvent.HoldReleased released) {
            holding(released.hold())
                    .ifPresent(entrant ->
                            evict(entrant.player(), ProblemCode.TOURNAMENT_NOT_OPEN.because("the fee was given back")));
        } else if (event instanceof LedgerEvent.TournamentFunded funded && phase == Phase.FILLED) {
            beginDraw(funded.pool());
        } else if (event instanceof LedgerEvent.TournamentPaid && phase == Phase.PAYING) {
            phase = Phase.FINISHED;
        } else if (event instanceof LedgerEvent.TournamentUnpaid unpaid && phase == Phase.PAYING) {
            refund("the ledger could not pay its prizes: " + unpaid.detail());
        }
    }

    public void hear(UUID game, EventData event) {
        pairings.replaceAll(pairing -> pairing.after(game, event));
    }

    /** While play is {@code paused} nothing starts. Nobody could reveal a seed before this lobby was {@code servingSince}. */
    public void passTime(boolean paused, Instant servingSince) {
        if (phase == Phase.OPEN) {
            remove(entrant -> !entrant.paid()
                            && !now.isBefore(entrant.reservation().deadline()))
                    .forEach(entrant -> effects.abandon(entrant.reservation().call()));
        }
        if (phase == Phase.OPEN && isTimeToStart() && !paused) {
            fill();
        }
        Instant graceEnds = servingSince.plusSeconds(Math.min(plan.turnSeconds(), MOST_GRACE.toSeconds()));
        if (phase == Phase.DRAWING && !now.isBefore(requireNonNull(drawDeadline)) && !now.isBefore(graceEnds)) {
            phase = Phase.PLAYING;
        }
    }

    private void confirm(Entrant entrant) {
        put(entrant.confirmed());
        effects.grant(entrant.reservation().call(), entrant.player(), plan.id(), true);
        if (entrants.values().stream().filter(Entrant::paid).count() == plan.size()) {
            fill();
        }
    }

    private void fill() {
        phase = Phase.FILLED;
        keepOnly(Entrant::paid);
    }

    private void beginDraw(PrizePool funded) {
        phase = Phase.DRAWING;
        drawDeadline = now.plusSeconds(plan.turnSeconds());
        List<UUID> holds = funded.holds();
        keepOnly(entrant -> holds.contains(entrant.reservation().hold()));
    }

    private void keepOnly(Predicate<Entrant> stays) {
        turnAway(stays.negate(), notOpen());
        if (entrants.size() < 2) {
            refund("it had fewer than two entrants at its start");
        }
    }

    private void play() {
        pairings = Rounds.advance(tournament());
        if (pairings.stream().anyMatch(pairing -> pairing.count(TournamentGame.Stage.VOID) >= MOST_VOIDS)) {
            refund("%d games of one pairing were voided".formatted(MOST_VOIDS));
        } else if (Rounds.areDecided(pairings)) {
            phase = Phase.PAYING;
        } else {
            pairings.replaceAll(
                    pairing -> pairing.needsGame() ? pairing.with(newGame(pairing.nextSeating())) : pairing);
        }
    }

    /** A commitment serves one game, whose log then shows its seed. */
    private TournamentGame newGame(List<String> players) {
        List<SeatEntry> seats = new ArrayList<>();
        for (String player : players) {
            Entrant entrant = requireNonNull(entrants.get(player));
            seats.add(new SeatEntry(player, entrant.reservation().commitment(), null, null));
            put(entrant.committing(null));
        }
        return TournamentGame.asked(newIds.get(), seats, now);
    }

    /** Those who had paid stay listed, so that they can read what became of it. */
    private void refund(String why) {
        phase = Phase.CANCELLED;
        cancellation = why;
        turnAway(entrant -> !entrant.paid(), notOpen());
        entrants.values()
                .forEach(entrant -> effects.publish(entrant.reservation().unwanted(plan.id())));
    }

    private void turnAway(Predicate<Entrant> goes, Problem reason) {
        remove(goes).forEach(entrant -> effects.refuse(entrant.reservation().call(), reason));
    }

    private List<Entrant> remove(Predicate<Entrant> goes) {
        List<Entrant> gone = entrants.values().stream().filter(goes).toList();
        for (Entrant entrant : gone) {
            entrants.remove(entrant.player());
            effects.publish(entrant.reservation().unwanted(plan.id()));
        }
        return gone;
    }

    private Optional<Entrant> holding(UUID hold) {
        return entrants.values().stream()
                .filter(entrant -> entrant.reservation().hold().equals(hold))
                .findFirst();
    }

    private void put(Entrant entrant) {
        entrants.put(entrant.player(), entrant);
    }

    private boolean isTimeToStart() {
        return plan.startsAt() != null && !now.isBefore(plan.startsAt());
    }

    private Problem notOpen() {
        return ProblemCode.TOURNAMENT_NOT_OPEN.because(
                switch (phase) {
                    case OPEN, FILLED, DRAWING, PLAYING -> "the tournament has started";
                    case PAYING, FINISHED -> "the tournament has been played to its end";
                    case CANCELLED -> "the tournament was cancelled";
                });
    }

    private static String notEntered(String player) {
        return player + " has not entered this tournament";
    }
}
