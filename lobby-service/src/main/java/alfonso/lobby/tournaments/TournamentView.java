package alfonso.lobby.tournaments;

import alfonso.gamelog.crypto.Hash;
import alfonso.gamelog.crypto.Seed;
import alfonso.games.Options;
import alfonso.lobby.tournaments.domain.Pairing;
import alfonso.lobby.tournaments.domain.Score;
import alfonso.lobby.tournaments.domain.Tournament;
import alfonso.lobby.tournaments.domain.Tournament.Phase;
import alfonso.lobby.tournaments.domain.TournamentGame;
import alfonso.lobby.tournaments.domain.TournamentPlan;
import alfonso.messages.money.PrizePool;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.UUID;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A tournament, as the API shows it. Only entries that are paid for appear. A list leaves out the last three members. */
public record TournamentView(
        UUID id,
        Status status,
        String name,
        TournamentPlan.Format format,
        String rules,
        int rulesVersion,
        Options options,
        String currency,
        long fee,
        int size,
        List<Integer> prizes,
        int rakeBps,
        int roundCount,
        int turnSeconds,
        boolean autoRoll,
        @Nullable Instant startsAt,
        int entrants,
        long pool,
        long rake,
        @Nullable String cancellation,
        @Nullable DrawView draw,
        @Nullable List<Round> rounds,
        @Nullable List<Standing> standings) {

    public enum Status {
        OPEN,
        RUNNING,
        FINISHED,
        CANCELLED;

        static Status of(Phase phase) {
            return switch (phase) {
                case OPEN -> OPEN;
                case FILLED, DRAWING, PLAYING, PAYING -> RUNNING;
                case FINISHED -> FINISHED;
                case CANCELLED -> CANCELLED;
            };
        }
    }

    /** No seed is shown until the draw is made. It has a {@code deadline} while it waits for them. */
    public record DrawView(
            Hash commitment,
            @Nullable Seed serverSeed,
            @Nullable Instant deadline,
            List<DrawSeed> seeds) {

        static DrawView of(Tournament tournament) {
            boolean drawn = tournament.isDrawn();
            List<DrawSeed> seeds = tournament.paid().stream()
                    .map(entrant -> new DrawSeed(
                            entrant.player(),
                            entrant.drawCommitment(),
                            entrant.drawSeed() != null,
                            drawn ? entrant.drawSeed() : null))
                    .toList();
            return new DrawView(
                    tournament.serverSeed().commitment(),
                    drawn ? tournament.serverSeed() : null,
                    tournament.phase() == Phase.DRAWING ? tournament.drawDeadline() : null,
                    seeds);
        }
    }

    public record DrawSeed(
            String player,
            @Nullable Hash commitment,
            boolean revealed,
            @Nullable Seed seed) {}

    public record Round(List<PairingView> pairings) {}

    /** Only games that can be read appear. */
    public record PairingView(
            List<String> players,
            List<UUID> games,
            @Nullable List<BigDecimal> points,
            Pairing.@Nullable Reason decidedBy) {

        static PairingView of(Pairing pairing) {
            Pairing.Outcome outcome = pairing.outcome();
            return new PairingView(
                    pairing.players(),
                    pairing.games().stream()
                            .filter(game -> game.stage() != TournamentGame.Stage.ASKED)
                            .map(TournamentGame::id)
                            .toList(),
                    outcome == null
                            ? null
                            : outcome.halfPoints().stream()
                                    .map(TournamentView::points)
                                    .toList(),
                    outcome == null ? null : outcome.reason());
        }
    }

    /** {@code commitment} is the one for that player's next game. */
    public record Standing(
            String player,
            @Nullable String name,
            int place,
            BigDecimal points,
            @Nullable Integer seeding,
            @Nullable Long prize,
            @Nullable Hash commitment) {}

    static TournamentView summary(Tournament tournament) {
        return of(tournament, null, null, null);
    }

    static TournamentView whole(Tournament tournament, Map<String, String> names) {
        List<Round> rounds = tournament.pairings().stream()
                .collect(Collectors.groupingBy(
                        Pairing::round, TreeMap::new, Collectors.mapping(PairingView::of, Collectors.toList())))
                .values()
                .stream()
                .map(Round::new)
                .toList();
        return of(tournament, DrawView.of(tournament), rounds, standings(tournament, names));
    }

    static List<Standing> standings(Tournament tournament, Map<String, String> names) {
        boolean ended = tournament.phase() == Phase.PAYING || tournament.phase() == Phase.FINISHED;
        Map<String, Hash> commitments = new HashMap<>();
        if (!ended) {
            tournament
                    .entrants()
                    .forEach(
                            entrant -> Optional.ofNullable(entrant.reservation().commitment())
                                    .ifPresent(commitment -> commitments.put(entrant.player(), commitment)));
        }
        return tournament.standings().stream()
                .map(line -> {
                    Score score = line.score();
                    return new Standing(
                            score.player(),
                            names.get(score.player()),
                            line.place(),
                            points(score.halfPoints()),
                            tournament.isDrawn() ? score.seeding() : null,
                            ended && line.prize() > 0 ? line.prize() : null,
                            commitments.get(score.player()));
                })
                .toList();
    }

    private static BigDecimal points(int halfPoints) {
        return BigDecimal.valueOf(halfPoints).divide(BigDecimal.valueOf(Pairing.WIN));
    }

    private static TournamentView of(
            Tournament tournament,
            @Nullable DrawView draw,
            @Nullable List<Round> rounds,
            @Nullable List<Standing> standings) {
        TournamentPlan plan = tournament.plan();
        PrizePool pool = tournament.pool();
        int entrants = pool.fees().size();
        boolean refunded = tournament.phase() == Phase.CANCELLED;
        return new TournamentView(
                plan.id(),
                Status.of(tournament.phase()),
                plan.name(),
                plan.format(),
                plan.game().rules(),
                plan.game().rulesVersion(),
                plan.game().options(),
                plan.fee().currency(),
                plan.fee().amount(),
                plan.size(),
                plan.prizes(),
                plan.rakeBps(),
                plan.roundsFor(tournament.phase() == Phase.OPEN ? plan.size() : entrants),
                plan.turnSeconds(),
                plan.autoRoll(),
                plan.startsAt(),
                entrants,
                refunded ? 0 : pool.total() - pool.rake(),
                refunded ? 0 : pool.rake(),
                tournament.cancellation(),
                draw,
                rounds,
                standings);
    }
}
