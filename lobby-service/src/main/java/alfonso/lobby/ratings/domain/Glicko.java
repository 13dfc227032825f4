package alfonso.lobby.ratings.domain;

import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleUnaryOperator;

/** Mark Glickman's Glicko-2 system, with the names that his description gives its quantities. */
public final class Glicko {

    private static final double SCALE = 173.7178;

    /** How fast volatility may change. */
    private static final double TAU = 0.5;

    private static final double TOLERANCE = 1e-6;

    /** A score is 1 for a win, a half for a draw and 0 for a loss. */
    record Encounter(Rating opponent, double score) {}

    private Glicko() {}

    /** The ratings after one game, by seat. It is one rating period, in which each player met every other. */
    public static List<Rating> afterGame(List<Rating> before, List<Integer> places) {
        List<Rating> after = new ArrayList<>();
        for (int seat = 0; seat < before.size(); seat++) {
            List<Encounter> encounters = new ArrayList<>();
            for (int other = 0; other < before.size(); other++) {
                if (other != seat) {
                    double score = (1 + Integer.signum(places.get(other) - places.get(seat))) / 2.0;
                    encounters.add(new Encounter(before.get(other), score));
                }
            }
            after.add(afterPeriod(before.get(seat), encounters));
        }
        return after;
    }

    static Rating afterPeriod(Rating player, List<Encounter> encounters) {
        double phi = player.deviation() / SCALE;
        double information = 0;
        double surprise = 0;
        for (Encounter encounter : encounters) {
            double g = 1 / Math.sqrt(1 + 3 * square(encounter.opponent().deviation() / SCALE / Math.PI));
            double lead = (player.rating() - encounter.opponent().rating()) / SCALE;
            // StrictMath, so that a recomputation gives the same bits on any machine.
            double expected = 1 / (1 + StrictMath.exp(-g * lead));
            information += square(g) * expected * (1 - expected);
            surprise += g * (encounter.score() - expected);
        }
        double sigma = volatility(player.volatility(), square(phi) + 1 / information, surprise / information);
        double newPhi = 1 / Math.sqrt(1 / (square(phi) + square(sigma)) + information);
        return new Rating(
                player.rating() + SCALE * square(newPhi) * surprise,
                Math.min(SCALE * newPhi, Rating.UNRATED.deviation()),
                sigma);
    }

    /** Step 5 of the description, where {@code variance} is its φ² + v. */
    private static double volatility(double sigma, double variance, double delta) {
        double start = StrictMath.log(square(sigma));
        DoubleUnaryOperator f = x -> {
            double ex = StrictMath.exp(x);
            return ex * (square(delta) - variance - ex) / (2 * square(variance + ex)) - (x - start) / square(TAU);
        };
        double bound = start - TAU;
        if (square(delta) > variance) {
            bound = StrictMath.log(square(delta) - variance);
        } else {
            while (f.applyAsDouble(bound) < 0) {
                bound -= TAU;
            }
        }
        return StrictMath.exp(root(f, start, bound) / 2);
    }

    /** The Illinois method, between two points at which {@code f} has opposite signs. */
    private static double root(DoubleUnaryOperator f, double from, double to) {
        double a = from;
        double b = to;
        double fa = f.applyAsDouble(a);
        double fb = f.applyAsDouble(b);
        while (Math.abs(b - a) > TOLERANCE) {
            double c = a + (a - b) * fa / (fb - fa);
            double fc = f.applyAsDouble(c);
            if (fc * fb <= 0) {
                a = b;
                fa = fb;
            } else {
                fa /= 2;
            }
            b = c;
            fb = fc;
        }
        return a;
    }

    private static double square(double x) {
        return x * x;
    }
}
