package alfonso.lobby.ratings;

import alfonso.lobby.ratings.domain.Rating;
import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import jakarta.persistence.Embeddable;
import jakarta.persistence.EmbeddedId;
import jakarta.persistence.Entity;
import jakarta.persistence.Table;

/** One player's rating at one game. */
@Entity
@Table(name = "ratings")
public class RatingRow extends PanacheEntityBase {

    @Embeddable
    public record Key(String player, String rules) {}

    @EmbeddedId
    Key key;

    double rating;
    double deviation;
    double volatility;
    int games;

    protected RatingRow() {}

    public RatingRow(Key key) {
        this.key = key;
        this.rating = Rating.UNRATED.rating();
        this.deviation = Rating.UNRATED.deviation();
        this.volatility = Rating.UNRATED.volatility();
    }

    public static Rating of(String player, String rules) {
        return RatingRow.<RatingRow>findByIdOptional(new Key(player, rules))
                .map(RatingRow::toRating)
                .orElse(Rating.UNRATED);
    }

    public Key key() {
        return key;
    }

    public Rating toRating() {
        return new Rating(rating, deviation, volatility);
    }

    public void countGame(Rating after) {
        rating = after.rating();
        deviation = after.deviation();
        volatility = after.volatility();
        games++;
    }
}
