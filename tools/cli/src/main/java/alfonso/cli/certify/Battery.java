package alfonso.cli.certify;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** All seven tests of one kind of die. */
final class Battery {
    private final int sides;
    private final List<Trial> trials;
    private long rolls;
    private long faces;

    Battery(int sides) {
        this.sides = sides;
        trials = Stream.of(Method.values()).map(method -> method.start(sides)).toList();
    }

    /** What the dice of this kind showed in one roll. */
    void see(List<Integer> values) {
        int[] shown = new int[values.size()];
        Arrays.setAll(shown, die -> values.get(die) - 1);
        for (Trial trial : trials) {
            trial.see(shown);
        }
        rolls++;
        faces += shown.length;
    }

    CertificationReport.Die result() {
        // A die that was only ever thrown alone has no others to be correlated with.
        List<TrialResult> findings = trials.stream()
                .map(Trial::finding)
                .filter(finding -> finding.test() != Method.INTERPLAY_CORRELATION || faces > rolls)
                .toList();
        return new CertificationReport.Die(sides, rolls, faces, findings);
    }
}
