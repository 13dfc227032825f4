package alfonso.lobby.ratings;

import alfonso.lobby.ratings.domain.Rating;
import org.jspecify.annotations.Nullable;

/** A line of a leaderboard. */
public record Standing(int rank, String player, @Nullable String name, long rating, long deviation, int games) {

    public static Standing of(int rank, String player, @Nullable String name, Rating rating, int games) {
        return new Standing(rank, player, name, Math.round(rating.rating()), Math.round(rating.deviation()), games);
    }
}
