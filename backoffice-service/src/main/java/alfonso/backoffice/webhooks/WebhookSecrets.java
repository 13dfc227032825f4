package alfonso.backoffice.webhooks;

import alfonso.backoffice.settings.BackofficeSettings;
import alfonso.platform.config.Hmac;
import alfonso.platform.config.Secret;
import io.quarkus.runtime.Startup;
import jakarta.inject.Singleton;
import java.time.Instant;
import java.util.Base64;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The secrets and signatures of Standard Webhooks 1.0.0. A secret is worked out when needed, so no store or backup has one. */
@Startup(0)
@Singleton
final class WebhookSecrets {
    private final Secret master;

    WebhookSecrets(BackofficeSettings settings) {
        master = Secret.of("ALFONSO_WEBHOOK_SECRET", settings.webhookSecret());
    }

    String secretOf(UUID webhook, int generation) {
        return "whsec_" + Base64.getEncoder().encodeToString(key(webhook, generation));
    }

    /** While a changed secret overlaps with the one before, a delivery is signed with both. */
    Map<String, String> headers(Webhook webhook, UUID event, String body, Instant now) {
        String signed = "%s.%d.%s".formatted(event, now.getEpochSecond(), body);
        boolean overlaps = webhook.overlapUntil() != null && now.isBefore(webhook.overlapUntil());
        String signatures = IntStream.of(webhook.generation(), webhook.generation() - 1)
                .limit(overlaps ? 2 : 1)
                .mapToObj(generation ->
                        "v1," + Base64.getEncoder().encodeToString(Hmac.sha256(key(webhook.id(), generation), signed)))
                .collect(Collectors.joining(" "));
        return Map.of(
                "webhook-id",
                event.toString(),
                "webhook-timestamp",
                String.valueOf(now.getEpochSecond()),
                "webhook-signature",
                signatures);
    }

    private byte[] key(UUID webhook, int generation) {
        return master.derive("webhook " + webhook + " " + generation);
    }
}
