package alfonso.bench.turns;

import static alfonso.client.Summaries.sumOf;

import alfonso.bench.load.RandomGame;
import alfonso.bench.report.Figures;
import alfonso.client.Api;
import alfonso.client.ApiRequest;
import alfonso.client.Bodies.TrialBalance;
import alfonso.client.Transport;
import alfonso.gamelog.audit.Audit;
import alfonso.gamelog.audit.Verdict;
import alfonso.gamelog.io.LogSource;
import alfonso.gamelog.referee.GameDocument;
import alfonso.gamelog.referee.Status;
import alfonso.local.process.Waiting;
import alfonso.local.stack.Service;
import java.time.Duration;
import java.util.List;

/** A figure counts only if the games behind it were played properly. Each check throws where they were not. */
public final class SoundnessChecks {
    private static final int SAMPLE = 100;
    private static final Duration TIME_TO_CLOSE = Duration.ofSeconds(30);

    private final LoadedStack loaded;
    private final Api auditor;

    public SoundnessChecks(LoadedStack loaded) {
        this.loaded = loaded;
        auditor = new Api(new Transport(loaded.stack().addresses().gateways()))
                .as(loaded.stack().secrets().auditorKey());
    }

    /** Call this with play at rest. */
    public void check(Figures figures) {
        loaded.progress().accept("Auditing a sample of the games, and checking the books");
        require(
                loaded.stack().deaths().isEmpty(),
                "processes died: " + loaded.stack().deaths());
        List<RandomGame> finished = loaded.load().finished();
        checkBooks(loaded.load().buyInsInPlay());
        figures.add("gamesFinished", "games finished", finished.size())
                .add("gamesAudited", "of them audited, and valid", audit(finished))
                .add(
                        "retriedCalls",
                        "calls that had to be sent again after the warm-up",
                        loaded.api().takeRetries());
    }

    /** Audits an even sample of these games, and tells how many that was. */
    private int audit(List<RandomGame> finished) {
        var audit = new Audit(auditor.keys());
        int audited = 0;
        for (int at = 0; at < finished.size(); at += Math.max(1, finished.size() / SAMPLE)) {
            String path = finished.get(at).path();
            Waiting.until(
                    TIME_TO_CLOSE,
                    () -> auditor.send(ApiRequest.get(path))
                                    .as(GameDocument.class)
                                    .status()
                            == Status.CLOSED);
            Verdict verdict = audit.check(LogSource.of(
                    auditor.send(ApiRequest.get(path + "/log")).orThrow().body()));
            require(verdict.valid(), path + " does not audit as valid: " + verdict);
            audited++;
        }
        return audited;
    }

    /** The books balance, and hold the buy-ins of the running games and nothing else. */
    private void checkBooks(long buyInsInPlay) {
        Waiting.until(TIME_TO_CLOSE, () -> books().held() == buyInsInPlay);
        TrialBalance books = books();
        require(sumOf(books) == 0, "the books do not balance: " + books);
        require(books.held() == buyInsInPlay, "the books should hold " + buyInsInPlay + ": " + books);
        for (Service service : Service.inner()) {
            List<Object> parked = auditor.list("/v1/services/" + service.id() + "/parked", Object.class);
            require(parked.isEmpty(), service.id() + " has parked messages: " + parked);
        }
    }

    private TrialBalance books() {
        return auditor.trialBalance().get(0);
    }

    private static void require(boolean condition, String otherwise) {
        if (!condition) {
            throw new IllegalStateException(otherwise);
        }
    }
}
