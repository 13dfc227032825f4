package alfonso.client;

import com.fasterxml.jackson.databind.JsonNode;
import com.standardwebhooks.Webhook;
import com.standardwebhooks.exceptions.EmptyWebhookSecretException;
import com.standardwebhooks.exceptions.WebhookVerificationException;
import java.net.http.HttpHeaders;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.UUID;

/** For the receiver of a webhook. */
public final class Webhooks {

    /** The form of {@code data} follows from {@code type}. */
    public record Delivery(UUID id, String type, Instant timestamp, JsonNode data) {}

    private Webhooks() {}

    /** @throws WebhookVerificationException unless the secret has signed this very body, within the last five minutes */
    public static Delivery verify(String secret, Map<String, List<String>> headers, String body)
            throws EmptyWebhookSecretException, WebhookVerificationException {
        new Webhook(secret).verify(body, HttpHeaders.of(headers, (name, value) -> true));
        return ClientJson.read(body, Delivery.class);
    }
}
