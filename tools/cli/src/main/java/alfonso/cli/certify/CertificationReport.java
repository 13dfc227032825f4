package alfonso.cli.certify;

import alfonso.cli.terminal.Words;
import com.fasterxml.jackson.annotation.JsonValue;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The tests of all dice, judged together.
 *
 * @param threshold a p-value below this fails: Bonferroni's share, for each test that was run, of 1 − confidence
 */
record CertificationReport(
        Outcome verdict, double confidence, int testsRun, double threshold, Source source, List<Die> dice) {
    private static final double CONFIDENCE = 0.99;
    private static final double FALSE_ALARMS = 0.01;

    /** With fewer, a face of a d8 could come a tenth too often and well go unnoticed. */
    static final long MIN_FACES = 10_000;

    enum Outcome {
        PASS,
        FAIL,
        TOO_FEW;

        @JsonValue
        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT).replace('_', '-');
        }
    }

    /** Where the rolls came from: drawn from {@code seed}, or with none, read from logs. */
    record Source(String scheme, long games, @Nullable String seed, String description) {}

    record Die(int sides, long rolls, long faces, List<TrialResult> tests) {
        boolean tooFew() {
            return faces < MIN_FACES || tests.stream().anyMatch(test -> test.pValue() == null);
        }
    }

    static CertificationReport of(Source source, List<Die> dice) {
        List<TrialResult> run = dice.stream()
                .flatMap(die -> die.tests().stream())
                .filter(test -> test.pValue() != null)
                .toList();
        double threshold = FALSE_ALARMS / Math.max(1, run.size());
        Outcome verdict = Outcome.PASS;
        if (run.stream().anyMatch(test -> test.failsAt(threshold))) {
            verdict = Outcome.FAIL;
        } else if (dice.isEmpty() || dice.stream().anyMatch(Die::tooFew)) {
            verdict = Outcome.TOO_FEW;
        }
        return new CertificationReport(verdict, CONFIDENCE, run.size(), threshold, source, dice);
    }

    String conclusion() {
        String rule = String.format(
                Locale.ROOT, "%.2g (1%% shared among %s, after Bonferroni)", threshold, Words.count(testsRun, "test"));
        return switch (verdict) {
            case PASS -> "Passed at 99%: no p-value is below " + rule + ".";
            case FAIL -> "Failed at 99%: " + failures() + " below " + rule + ".";
            case TOO_FEW -> "Too few rolls to judge: " + shortfall() + ".";
        };
    }

    /** A test's p-value in words, with a mark if it fails. */
    String grade(TrialResult test) {
        if (test.pValue() == null) {
            return "too few";
        }
        return String.format(Locale.ROOT, test.failsAt(threshold) ? "%.1e FAILS" : "%.4f", test.pValue());
    }

    private String failures() {
        List<String> failed = dice.stream()
                .flatMap(die -> die.tests().stream()
                        .filter(test -> test.failsAt(threshold))
                        .map(test -> "d" + die.sides() + " " + test.test()))
                .toList();
        return String.join(", ", failed) + (failed.size() == 1 ? " has a p-value" : " have p-values");
    }

    private String shortfall() {
        if (dice.isEmpty()) {
            return "there is no roll";
        }
        String few = dice.stream()
                .filter(Die::tooFew)
                .map(die -> String.format(Locale.ROOT, "d%d has %,d faces", die.sides(), die.faces()))
                .collect(Collectors.joining(", "));
        return String.format(Locale.ROOT, "%s, and a die needs at least %,d, and enough for each test", few, MIN_FACES);
    }
}
