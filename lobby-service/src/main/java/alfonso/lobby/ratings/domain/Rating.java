package alfonso.lobby.ratings.domain;

/** A player's strength at one game, on Glicko's scale. The truth lies within two deviations, 19 times in 20. */
public record Rating(double rating, double deviation, double volatility) {

    public static final Rating UNRATED = new Rating(1500, 350, 0.06);
}
