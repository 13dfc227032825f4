package alfonso.backoffice.webhooks;

import alfonso.backoffice.settings.BackofficeSettings;
import io.quarkus.runtime.Startup;
import jakarta.enterprise.inject.Produces;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.List;
import org.apache.hc.client5.http.SystemDefaultDnsResolver;

/** A bad range in the settings stops the start. */
final class WebhookClientProducer {
    static final Duration TIMEOUT = Duration.ofSeconds(15);

    @Startup(0)
    @Produces
    @Singleton
    WebhookClient client(BackofficeSettings settings) {
        return new WebhookClient(
                new AddressGuard(
                        SystemDefaultDnsResolver.INSTANCE,
                        settings.webhookAllowedRanges().orElse(List.of())),
                TIMEOUT);
    }
}
