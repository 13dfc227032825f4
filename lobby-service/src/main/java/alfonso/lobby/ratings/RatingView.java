package alfonso.lobby.ratings;

import alfonso.lobby.ratings.domain.Rating;

/** A player's rating at one game. */
public record RatingView(String rules, long rating, long deviation, double volatility, int games) {

    public static RatingView of(String rules, Rating rating, int games) {
        return new RatingView(
                rules, Math.round(rating.rating()), Math.round(rating.deviation()), rating.volatility(), games);
    }
}
