package alfonso.games.escaques;

/** A planet on a cell of its orbit. */
record PlanetPiece(Planet planet, int cell) {

    Sign sign() {
        return Sign.ZODIAC.get(cell / planet.orbit);
    }

    PlanetPiece advanced(int cells) {
        return new PlanetPiece(planet, (cell + cells) % (Sign.ZODIAC.size() * planet.orbit));
    }
}
