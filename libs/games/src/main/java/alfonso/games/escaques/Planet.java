package alfonso.games.escaques;

import java.util.List;

/** A planet's {@code orbit} is its face on the die, and also the number of cells that it has in each sign. */
enum Planet {
    MOON(1, "Moon", Sign.CANCER, "white"),
    MERCURY(2, "Mercury", Sign.VIRGO, "many"),
    VENUS(3, "Venus", Sign.TAURUS, "purple"),
    SUN(4, "Sun", Sign.LEO, "yellow"),
    MARS(5, "Mars", Sign.SCORPIO, "red"),
    JUPITER(6, "Jupiter", Sign.SAGITTARIUS, "green"),
    SATURN(7, "Saturn", Sign.AQUARIUS, "black");

    static final List<Planet> OUTWARD = List.of(values());

    final int orbit;
    final String title;
    final String colour;
    private final Sign home;

    Planet(int orbit, String title, Sign home, String colour) {
        this.orbit = orbit;
        this.title = title;
        this.home = home;
        this.colour = colour;
    }

    static Planet rolled(int face) {
        return OUTWARD.get(face - 1);
    }

    PlanetPiece atStart() {
        return new PlanetPiece(this, home.number() * orbit);
    }
}
