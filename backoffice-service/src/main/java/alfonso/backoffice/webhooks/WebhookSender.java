package alfonso.backoffice.webhooks;

import alfonso.platform.store.transaction.Database;
import alfonso.platform.store.transaction.Transaction;
import alfonso.platform.web.Outage;
import io.quarkus.runtime.ShutdownEvent;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.jboss.logging.Logger;

/**
 * Sends the deliveries that are due. Each webhook has its own few attempts at a time, on threads of their own and outside any
 * transaction, so one that hangs delays no other.
 */
@Singleton
final class WebhookSender {
    private static final Logger LOG = Logger.getLogger(WebhookSender.class);
    private static final int AT_ONCE = 8;
    private static final Duration LOOK_EVERY = Duration.ofMillis(250);

    private final Thread thread = new Thread(this::sendUntilStopped, "webhooks");
    private final ExecutorService attempts = Executors.newCachedThreadPool();
    private final BlockingQueue<Deliveries.Finished> finished = new LinkedBlockingQueue<>();

    /** By webhook. Only {@link #thread} uses it. */
    private final Map<UUID, Integer> underWay = new HashMap<>();

    private final Database database;
    private final WebhookStore webhooks;
    private final Deliveries deliveries;
    private final WebhookSecrets secrets;
    private final WebhookClient client;

    WebhookSender(
            Database database,
            WebhookStore webhooks,
            Deliveries deliveries,
            WebhookSecrets secrets,
            WebhookClient client) {
        this.database = database;
        this.webhooks = webhooks;
        this.deliveries = deliveries;
        this.secrets = secrets;
        this.client = client;
    }

    void start(@Observes StartupEvent start) {
        thread.setDaemon(true);
        thread.start();
    }

    /** What is under way is sent again once its lease has run out. */
    void stop(@Observes ShutdownEvent shutdown) {
        thread.interrupt();
        client.close();
    }

    private void sendUntilStopped() {
        try {
            while (true) {
                List<Deliveries.Finished> outcomes = new ArrayList<>();
                Optional.ofNullable(finished.poll(LOOK_EVERY.toMillis(), TimeUnit.MILLISECONDS))
                        .ifPresent(outcomes::add);
                finished.drainTo(outcomes);
                outcomes.forEach(outcome -> underWay.computeIfPresent(
                        outcome.attempt().webhook(), (id, count) -> count == 1 ? null : count - 1));
                try {
                    database.run(transaction -> recordAndTake(outcomes, transaction));
                } catch (RuntimeException failure) {
                    Outage.passOver(failure, LOG);
                }
            }
        } catch (InterruptedException stopping) {
            attempts.shutdownNow();
        }
    }

    private void recordAndTake(List<Deliveries.Finished> outcomes, Transaction transaction) {
        deliveries.finish(outcomes);
        List<Webhook> all = webhooks.all();
        if (!all.isEmpty()) {
            deliveries.queueNewEvents();
        }
        for (Webhook webhook : all) {
            int room = AT_ONCE - underWay.getOrDefault(webhook.id(), 0);
            if (room > 0) {
                deliveries
                        .takeDue(webhook.id(), room)
                        .forEach(attempt -> transaction.afterCommit(() -> begin(webhook, attempt)));
            }
        }
    }

    private void begin(Webhook webhook, Deliveries.Attempt attempt) {
        underWay.merge(webhook.id(), 1, Integer::sum);
        attempts.execute(() -> {
            var outcome = new WebhookClient.Outcome(null, "the request could not be made");
            try {
                outcome = client.post(
                        webhook.url(),
                        secrets.headers(webhook, attempt.event(), attempt.body(), Instant.now()),
                        attempt.body());
            } finally {
                finished.add(new Deliveries.Finished(attempt, outcome));
            }
        });
    }
}
