package alfonso.backoffice.games.domain;

import alfonso.gamelog.event.Actor;
import alfonso.gamelog.event.Event;
import alfonso.gamelog.event.GameCreated;
import alfonso.gamelog.event.GameEnded;
import alfonso.gamelog.event.PlayerActed;
import alfonso.gamelog.event.Settlement;
import alfonso.games.Actions;
import alfonso.messages.money.Transfer;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * What the reports need of a log, up to event {@code seq}.
 *
 * @param conduct by seat
 */
public record GameFacts(
        GameCreated terms,
        long seq,
        List<Conduct> conduct,
        @Nullable GameEnded result) {
    /** A player who gives up with fewer moves than this has hardly tried. */
    private static final int EARLY_MOVES = 10;

    /** @param moves the seat's own, but for rolls and offers of a draw */
    public record Conduct(int moves, boolean resigned, boolean timedOut) {
        Conduct after(PlayerActed acted) {
            boolean own = acted.by() == Actor.PLAYER;
            boolean isMove = !Set.of(Actions.ROLL, Actions.DRAW, Actions.RESIGN).contains(acted.action());
            return new Conduct(
                    moves + (own && isMove ? 1 : 0),
                    resigned || (own && acted.action().equals(Actions.RESIGN)),
                    timedOut || acted.by() == Actor.CLOCK);
        }
    }

    /**
     * What the operator has made of a game.
     *
     * @param buyIns the players'
     * @param rake taken from players
     * @param house what the bots won or lost, before rake, since the house pays that to itself
     */
    public record Takings(long buyIns, long rake, long house) {}

    /** The part of a player's loss that went to another, before rake. */
    public record Loss(String loser, String winner, long amount, boolean earlyResignation, boolean timeout) {

        /** Of a tournament as a whole, from the transfer that turns its fees into prizes. */
        public static List<Loss> inPrizes(Transfer prizes) {
            Map<String, Long> gains = new TreeMap<>();
            prizes.entries().stream()
                    .filter(entry -> entry.player() != null)
                    .forEach(entry -> gains.merge(entry.player(), entry.amount(), Long::sum));
            long won = wonIn(gains.values());
            List<Loss> losses = new ArrayList<>();
            gains.forEach((loser, lost) -> gains.forEach((winner, gain) -> {
                if (lost < 0 && gain > 0) {
                    losses.add(new Loss(loser, winner, share(-lost, gain, won), false, false));
                }
            }));
            return losses;
        }
    }

    public static GameFacts of(GameCreated terms) {
        return new GameFacts(terms, 1, Collections.nCopies(terms.seats().size(), new Conduct(0, false, false)), null);
    }

    public GameFacts after(Event event) {
        List<Conduct> seats = new ArrayList<>(conduct);
        if (event.data() instanceof PlayerActed acted) {
            seats.set(acted.seat(), seats.get(acted.seat()).after(acted));
        }
        return new GameFacts(terms, event.seq(), seats, event.data() instanceof GameEnded ended ? ended : result);
    }

    /** Empty until the game has been played to an end, for money. */
    public Optional<Takings> takings() {
        return played().map(payouts -> {
            List<Long> paid =
                    Settlement.of(terms.buyIn(), terms.rakeBps(), payouts).paid();
            return new Takings(
                    terms.buyIn() * seats(/* bots= */ false).count(),
                    seats(/* bots= */ false)
                            .mapToLong(seat -> payouts.get(seat) - paid.get(seat))
                            .sum(),
                    seats(/* bots= */ true)
                            .mapToLong(seat -> payouts.get(seat) - terms.buyIn())
                            .sum());
        });
    }

    /** Each loss is shared among the winners by what they won, and rounded down. Bots are in no pair. */
    public List<Loss> losses() {
        List<Long> gains = played().orElse(List.of()).stream()
                .map(payout -> payout - terms.buyIn())
                .toList();
        long won = wonIn(gains);
        if (won == 0) {
            return List.of();
        }
        List<Loss> losses = new ArrayList<>();
        for (int loser :
                seats(/* bots= */ false).filter(seat -> gains.get(seat) < 0).toArray()) {
            Conduct how = conduct.get(loser);
            seats(/* bots= */ false)
                    .filter(seat -> gains.get(seat) > 0)
                    .forEach(winner -> losses.add(new Loss(
                            terms.seats().get(loser).player(),
                            terms.seats().get(winner).player(),
                            share(-gains.get(loser), gains.get(winner), won),
                            how.resigned() && how.moves() < EARLY_MOVES,
                            how.timedOut())));
        }
        return losses;
    }

    private static long wonIn(Collection<Long> gains) {
        return gains.stream().mapToLong(gain -> Math.max(0, gain)).sum();
    }

    private static long share(long lost, long gain, long won) {
        return BigInteger.valueOf(lost)
                .multiply(BigInteger.valueOf(gain))
                .divide(BigInteger.valueOf(won))
                .longValueExact();
    }

    private Optional<List<Long>> played() {
        return Optional.ofNullable(result)
                .filter(ended -> !ended.cancelled() && !terms.playedForChips())
                .map(GameEnded::payouts);
    }

    private IntStream seats(boolean bots) {
        return IntStream.range(0, terms.seats().size())
                .filter(seat -> terms.seats().get(seat).isBot() == bots);
    }
}
