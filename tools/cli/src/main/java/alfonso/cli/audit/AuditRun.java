package alfonso.cli.audit;

import alfonso.cli.input.HashChain;
import alfonso.cli.input.HashChainStore;
import alfonso.cli.input.InputLog;
import alfonso.gamelog.audit.Audit;
import alfonso.gamelog.audit.Verdict;
import alfonso.gamelog.event.Event;
import alfonso.gamelog.event.GameEnded;
import java.io.Closeable;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.PrintWriter;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Locale;
import java.util.UUID;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.LongAdder;
import org.jspecify.annotations.Nullable;

/** Audits logs on every core as they are found, and keeps their verdicts in that order. */
final class AuditRun implements Closeable {

    private static final int PROGRESS_SECONDS = 2;
    private static final int CORES = Runtime.getRuntime().availableProcessors();

    /** Each log that waits takes memory or disk, so reading stays only this far ahead of auditing. */
    private static final int MOST_PENDING = 16 * CORES;

    private record Result(
            AuditedLog log, HashChain chain, @Nullable String digest) {}

    private final Audit audit;
    private final @Nullable UUID game;
    private final HashChainStore chains = new HashChainStore();
    private final DistinctLogs distinct;
    private final ExecutorService cores = Executors.newFixedThreadPool(CORES);
    private final ScheduledExecutorService clock = Executors.newSingleThreadScheduledExecutor();
    private final Future<?> progress;
    private final Deque<Future<Result>> pending = new ArrayDeque<>();
    private final LongAdder logsDone = new LongAdder();
    private final LongAdder eventsPassed = new LongAdder();

    /** {@code game} is the game that was asked for, where one was. */
    AuditRun(Audit audit, @Nullable UUID game, PrintWriter err) throws IOException {
        this.audit = audit;
        this.game = game;
        distinct = new DistinctLogs(chains, err);
        progress = clock.scheduleWithFixedDelay(
                () -> err.printf(Locale.ROOT, "Auditing: %,d logs, %,d events%n", logsDone.sum(), eventsPassed.sum()),
                PROGRESS_SECONDS,
                PROGRESS_SECONDS,
                TimeUnit.SECONDS);
    }

    void submit(InputLog log) throws IOException {
        pending.add(cores.submit(() -> check(log)));
        collect(MOST_PENDING);
    }

    /** No verdict is final before this, since a later log may complete or contradict an earlier one. */
    AuditReport finish() throws IOException {
        collect(0);
        progress.cancel(false);
        return new AuditReport(distinct.logs(), distinct.copies());
    }

    private void collect(int leaving) throws IOException {
        try {
            while (pending.size() > leaving) {
                Result result = pending.remove().get();
                distinct.add(result.log(), result.chain(), result.digest());
            }
        } catch (ExecutionException e) {
            throw new IllegalStateException("the auditor failed", e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("interrupted");
        }
    }

    private Result check(InputLog log) throws IOException {
        HashChain chain = new HashChain();
        AtomicBoolean cancelled = new AtomicBoolean();
        Verdict verdict;
        try (log) {
            verdict = audit.check(log, referee -> {
                Event event = referee.lastEvent();
                chain.add(event);
                eventsPassed.increment();
                if (event.data() instanceof GameEnded ended) {
                    cancelled.set(ended.cancelled());
                }
            });
        }
        logsDone.increment();
        if (verdict.game() == null) {
            verdict = new Verdict(verdict.kind(), log.game(), verdict.seq(), verdict.problem());
        }
        AuditedLog audited = new AuditedLog(log.file(), log.name(), verdict, chain.length(), cancelled.get());
        // Otherwise a gateway could answer for a crooked game with the log of an honest one.
        boolean another =
                game != null && verdict.game() != null && !verdict.game().equals(game.toString());
        return new Result(
                another ? audited.invalidAt(1, "this is not the log of game " + game) : audited, chain, log.digest());
    }

    @Override
    public void close() throws IOException {
        clock.shutdownNow();
        cores.shutdownNow();
        chains.close();
    }
}
