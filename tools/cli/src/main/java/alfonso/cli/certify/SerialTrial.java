package alfonso.cli.certify;

import java.util.List;
import java.util.stream.IntStream;

final class SerialTrial implements Trial {
    private static final int LAGS = 8;

    private final List<PairTable> tables;

    /** The latest faces, the newest first. */
    private final int[] recent = new int[LAGS];

    private int known;

    SerialTrial(int sides) {
        tables = IntStream.rangeClosed(1, LAGS)
                .mapToObj(lag -> new PairTable(String.valueOf(lag), sides))
                .toList();
    }

    @Override
    public void see(int[] faces) {
        for (int face : faces) {
            for (int back = 0; back < known; back++) {
                tables.get(back).count(recent[back], face);
            }
            System.arraycopy(recent, 0, recent, 1, LAGS - 1);
            recent[0] = face;
            known = Math.min(LAGS, known + 1);
        }
    }

    @Override
    public TrialResult finding() {
        return PairTable.finding(Method.SERIAL_CORRELATION, tables);
    }
}
