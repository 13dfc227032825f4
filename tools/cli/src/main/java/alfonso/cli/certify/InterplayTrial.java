package alfonso.cli.certify;

import java.util.List;
import java.util.stream.Stream;

final class InterplayTrial implements Trial {
    private final List<PairTable> tables;

    InterplayTrial(int sides) {
        tables = Stream.of("1 and 2", "1 and 3", "2 and 3")
                .map(dice -> new PairTable(dice, sides))
                .toList();
    }

    @Override
    public void see(int[] faces) {
        if (faces.length >= 2) {
            tables.get(0).count(faces[0], faces[1]);
        }
        if (faces.length >= 3) {
            tables.get(1).count(faces[0], faces[2]);
            tables.get(2).count(faces[1], faces[2]);
        }
    }

    @Override
    public TrialResult finding() {
        return PairTable.finding(Method.INTERPLAY_CORRELATION, tables);
    }
}
