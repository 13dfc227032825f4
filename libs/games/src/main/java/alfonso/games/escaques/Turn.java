package alfonso.games.escaques;

import alfonso.games.Payment;
import alfonso.games.common.Turns;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** One throw played out: the planet advances and, if it enters a sign, settles with the planets in aspect. */
record Turn(int seat, int roll, PlanetPiece from, List<Meeting> meetings, List<Payment> payments, Sky after) {

    /** An aspect between the mover and the planet of {@code seat}. */
    record Meeting(int seat, Aspect aspect) {}

    static Turn play(Sky before, Turns turns, int roll) {
        int mover = turns.seat();
        PlanetPiece from = before.pieces().get(mover);
        Sky sky = before.advancing(mover, roll);
        Sign reached = sky.pieces().get(mover).sign();
        List<Meeting> meetings = reached == from.sign() ? List.of() : meetings(sky, reached, turns.others());
        List<Payment> payments = new ArrayList<>();
        for (Meeting meeting : meetings) {
            Payment payment = meeting.aspect().payment(mover, meeting.seat(), sky.stakes());
            if (payment.stakes() > 0) {
                payments.add(payment);
                sky = sky.paying(payment);
            }
        }
        return new Turn(mover, roll, from, meetings, List.copyOf(payments), sky);
    }

    /** In the order of settling: the mover collects before it pays, and does both in turn order. */
    private static List<Meeting> meetings(Sky sky, Sign reached, List<Integer> others) {
        return others.stream()
                .filter(sky::isPlaying)
                .flatMap(
                        seat -> Aspect.between(reached, sky.pieces().get(seat).sign())
                                .map(aspect -> new Meeting(seat, aspect))
                                .stream())
                .sorted(Comparator.comparing(meeting -> !meeting.aspect().favoursMover()))
                .toList();
    }
}
