package alfonso.games.escaques;

import alfonso.games.Payment;
import alfonso.games.View;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The planets from the Moon outward, and the latest turn. {@code round} is 0 until the battle is over. */
public record EscaquesView(
        int round, int rounds, List<Body> planets, @Nullable LastTurn lastTurn) implements View {

    /** A planet, whose orbit has {@code 12 * orbit} cells. It has no seat until one is rolled for it. */
    public record Body(
            String name,
            String colour,
            int orbit,
            @Nullable Integer seat,
            int cell,
            String sign,
            int stakes,
            boolean out) {}

    /** {@code from} and {@code to} are cells of the mover's orbit. */
    public record LastTurn(int seat, int roll, int from, int to, List<InAspect> aspects, List<Payment> payments) {}

    /** A seat whose planet the mover came into aspect with, whether or not anything could be paid. */
    public record InAspect(int seat, String aspect) {}

    static EscaquesView of(Sky sky, int round, int rounds, @Nullable Turn last) {
        List<Body> planets =
                Planet.OUTWARD.stream().map(planet -> body(planet, sky)).toList();
        return new EscaquesView(round, rounds, planets, last == null ? null : lastTurn(last));
    }

    private static Body body(Planet planet, Sky sky) {
        for (int seat = 0; seat < sky.pieces().size(); seat++) {
            PlanetPiece piece = sky.pieces().get(seat);
            if (piece.planet() == planet) {
                return body(piece, seat, sky.stakes().get(seat));
            }
        }
        return body(planet.atStart(), null, Escaques.BUY_IN_STAKES);
    }

    private static Body body(PlanetPiece piece, @Nullable Integer seat, int stakes) {
        Planet planet = piece.planet();
        return new Body(
                planet.title, planet.colour, planet.orbit, seat, piece.cell(), piece.sign().title, stakes, stakes == 0);
    }

    private static LastTurn lastTurn(Turn turn) {
        List<InAspect> aspects = turn.meetings().stream()
                .map(meeting -> new InAspect(meeting.seat(), meeting.aspect().why()))
                .toList();
        int to = turn.from().advanced(turn.roll()).cell();
        return new LastTurn(turn.seat(), turn.roll(), turn.from().cell(), to, aspects, turn.payments());
    }

    @Override
    public String draw(List<String> names) {
        StringJoiner lines = new StringJoiner("\n");
        lines.add(Sign.ZODIAC.stream()
                .map(sign -> sign.title.substring(0, 3))
                .collect(Collectors.joining(" ", " ".repeat(9), "  stakes")));
        planets.forEach(planet -> lines.add(row(planet, names)));
        lines.add(round == 0 ? "Before the first round" : "Round " + round + " of " + rounds);
        return lines.toString();
    }

    /** The planet shows as its place among the cells of its sign, such as 2/5. */
    private static String row(Body planet, List<String> names) {
        String place = (planet.cell() % planet.orbit() + 1) + "/" + planet.orbit();
        String signs = Sign.ZODIAC.stream()
                .map(sign -> !planet.out() && sign.title.equals(planet.sign()) ? place : " . ")
                .collect(Collectors.joining(" "));
        Integer seat = planet.seat();
        return "%-8s %s  %6s  %s"
                .formatted(
                        planet.name(),
                        signs,
                        planet.out() ? "out" : planet.stakes(),
                        seat == null ? "" : names.get(seat))
                .stripTrailing();
    }
}
