package alfonso.lobby.tournaments.domain;

import alfonso.gamelog.crypto.Seed;
import alfonso.gamelog.event.GameCreated;
import alfonso.lobby.seats.domain.Reservation;
import alfonso.lobby.terms.domain.Terms;
import alfonso.messages.LobbyEvent;
import alfonso.messages.access.VisibilityFacts;
import alfonso.messages.money.PrizePool;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A tournament as it stands. {@link TournamentDecider} changes it.
 *
 * @param serverSeed the operator's part in the draw, secret until that is made
 * @param entrants in the order of their ids
 * @param pairings by round and board
 * @param cancellation why it was cancelled
 */
public record Tournament(
        TournamentPlan plan,
        Seed serverSeed,
        Phase phase,
        @Nullable Instant drawDeadline,
        List<Entrant> entrants,
        List<Pairing> pairings,
        @Nullable String cancellation) {

    public enum Phase {
        OPEN,
        /** Entries have closed, and the ledger is yet to take the fees into play. */
        FILLED,
        /** It waits for the entrants' seeds. */
        DRAWING,
        PLAYING,
        /** Past the point of no return, but the ledger is yet to pay. */
        PAYING,
        FINISHED,
        CANCELLED;

        public boolean isOver() {
            return this == FINISHED || this == CANCELLED;
        }
    }

    public Tournament {
        entrants = List.copyOf(entrants);
        pairings = List.copyOf(pairings);
    }

    public static Tournament opened(TournamentPlan plan, Seed serverSeed) {
        return new Tournament(plan, serverSeed, Phase.OPEN, null, List.of(), List.of(), null);
    }

    public UUID id() {
        return plan.id();
    }

    public List<Entrant> paid() {
        return entrants.stream().filter(Entrant::paid).toList();
    }

    public List<String> players() {
        return paid().stream().map(Entrant::player).toList();
    }

    public VisibilityFacts visibility() {
        return new VisibilityFacts(
                plan.fee().currency(),
                false,
                phase == Phase.OPEN,
                entrants.stream().map(Entrant::player).toList());
    }

    public boolean isDrawn() {
        return !pairings.isEmpty();
    }

    public PrizePool pool() {
        List<PrizePool.Fee> fees = paid().stream()
                .map(entrant -> new PrizePool.Fee(
                        entrant.player(), entrant.reservation().hold()))
                .toList();
        return new PrizePool(plan.game().rules(), plan.fee(), plan.rakeBps(), fees);
    }

    /** With the prizes that would be paid if it ended now. Before the draw, their order says nothing. */
    public List<Standings.Line> standings() {
        PrizePool pool = pool();
        List<String> order = isDrawn() ? Draw.seeding(serverSeed, entrants) : players();
        return Standings.of(Score.of(order, pairings).values(), plan.prizes(), pool.total() - pool.rake());
    }

    /** When time alone next changes it. */
    public Optional<Instant> dueAt() {
        return switch (phase) {
            case OPEN ->
                Stream.concat(Stream.ofNullable(plan.startsAt()), unpaid().map(Reservation::deadline))
                        .min(Comparator.naturalOrder());
            case DRAWING -> Optional.ofNullable(drawDeadline);
            default -> Optional.empty();
        };
    }

    /** What it has asked of the ledger, and has had no answer to. */
    public List<LobbyEvent> questions() {
        return switch (phase) {
            case OPEN ->
                unpaid().map(reservation -> reservation.wanted(id(), plan.fee()))
                        .toList();
            case FILLED -> List.of(new LobbyEvent.TournamentFilled(id(), pool()));
            case PLAYING ->
                pairings.stream()
                        .flatMap(pairing -> pairing.latestGame().stream())
                        .filter(game -> game.stage() == TournamentGame.Stage.ASKED)
                        .map(this::asking)
                        .toList();
            case PAYING ->
                List.of(new LobbyEvent.TournamentEnded(
                        id(),
                        standings().stream()
                                .filter(line -> line.prize() > 0)
                                .collect(Collectors.toMap(line -> line.score().player(), Standings.Line::prize))));
            default -> List.of();
        };
    }

    private Stream<Reservation> unpaid() {
        return entrants.stream().filter(entrant -> !entrant.paid()).map(Entrant::reservation);
    }

    private LobbyEvent asking(TournamentGame game) {
        Terms terms = plan.game();
        GameCreated created = GameCreated.of(
                        terms.setup(),
                        terms.currency(),
                        terms.stake(),
                        terms.rakeBps(),
                        plan.turnSeconds(),
                        plan.autoRoll(),
                        game.seats(),
                        null)
                .partOf(new GameCreated.InTournament(id(), plan.fee().currency(), players()));
        return new LobbyEvent.TableFilled(game.id(), created, game.askedAt());
    }
}
