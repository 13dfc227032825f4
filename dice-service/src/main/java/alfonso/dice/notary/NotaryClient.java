package alfonso.dice.notary;

import alfonso.dice.settings.DiceSettings;
import alfonso.gamelog.crypto.Jwk;
import alfonso.gamelog.crypto.Signatory;
import alfonso.gamelog.json.Binding;
import alfonso.gamelog.json.LogJson;
import alfonso.gamelog.notary.NotaryAnswer;
import alfonso.gamelog.notary.NotaryQuestion;
import alfonso.gamelog.signing.KeySet;
import alfonso.gamelog.signing.SigningKeys;
import alfonso.gamelog.signing.Verifier;
import alfonso.platform.config.HttpUrls;
import alfonso.platform.config.Secret;
import alfonso.platform.observe.LogContext;
import alfonso.platform.web.BoundedHttp;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import io.quarkus.runtime.Startup;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpRequest;
import java.time.Duration;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import org.jboss.logging.Logger;
import org.jspecify.annotations.Nullable;

/** Puts a batch of questions to the notary. A game whose question gets no good answer waits, and is reminded of later. */
@Startup(0)
@Singleton
public final class NotaryClient {
    private static final Logger LOG = Logger.getLogger(NotaryClient.class);

    /** For all of a batch. Well short of the time for which PostgreSQL lets its transaction idle. */
    private static final Duration TIMEOUT = Duration.ofSeconds(4);

    private record Endpoint(BoundedHttp http, URI url, Secret token) {}

    private final List<Jwk> keys;
    private final Verifier verifier;
    private final @Nullable Endpoint endpoint;
    private final Counter unanswered;
    private volatile boolean wasAway;

    NotaryClient(DiceSettings settings, MeterRegistry registry) {
        keys = SigningKeys.publicKeys(
                "ALFONSO_NOTARY_KEYS", Signatory.NOTARY, settings.notaryKeys().orElse(""));
        verifier = new Verifier(new KeySet(keys));
        endpoint = settings.notaryUrl().map(url -> endpointAt(url, settings)).orElse(null);
        unanswered = Counter.builder("alfonso.notary.unanswered")
                .description("Questions that the notary refused, or did not answer")
                .register(registry);
    }

    /** Those of the present notary, and of any before it. */
    public List<Jwk> keys() {
        return keys;
    }

    /** Holds only answers that can go into a log. */
    public Map<NotaryQuestion, NotaryAnswer> ask(List<NotaryQuestion> questions) {
        Map<NotaryQuestion, NotaryAnswer> good = new HashMap<>();
        long deadline = System.nanoTime() + TIMEOUT.toNanos();
        try {
            for (int from = 0; from < questions.size(); from += NotaryQuestion.MOST_AT_ONCE) {
                List<NotaryQuestion> some =
                        questions.subList(from, Math.min(questions.size(), from + NotaryQuestion.MOST_AT_ONCE));
                Iterator<NotaryAnswer> answers = send(some, Duration.ofNanos(deadline - System.nanoTime()))
                        .iterator();
                some.forEach(question -> keepIfGood(question, answers.next(), good));
                if (wasAway) {
                    wasAway = false;
                    LOG.info("The notary answers again");
                }
            }
        } catch (IOException | IllegalArgumentException failure) {
            wasAway = true;
            LOG.warnf(
                    "Games wait for the notary%s: %s",
                    endpoint == null ? "" : " at " + endpoint.url().getHost(), failure.getMessage());
        }
        unanswered.increment(questions.size() - good.size());
        return good;
    }

    private void keepIfGood(NotaryQuestion question, NotaryAnswer answer, Map<NotaryQuestion, NotaryAnswer> good) {
        answer.problemAsAnswerTo(question, verifier)
                .ifPresentOrElse(
                        problem -> LogContext.about(
                                question.game(),
                                () -> LOG.warnf(
                                        "Game %s has no answer from the notary: %s",
                                        question.game(), BoundedHttp.excerpt(problem))),
                        () -> good.put(question, answer));
    }

    private List<NotaryAnswer> send(List<NotaryQuestion> questions, Duration within) throws IOException {
        if (endpoint == null) {
            throw new IOException("they began with one, and ALFONSO_NOTARY_URL is not set");
        }
        BoundedHttp.Response response = endpoint.http()
                .post(
                        HttpRequest.newBuilder(endpoint.url())
                                .header(
                                        "Authorization",
                                        "Bearer " + endpoint.token().reveal())
                                .header("Content-Type", "application/json"),
                        LogJson.write(new NotaryQuestion.Batch(questions)),
                        within);
        List<NotaryAnswer> answers = Binding.read("its answer", response.ofSuccess(), NotaryAnswer.Batch.class)
                .answers();
        if (answers.size() != questions.size()) {
            throw new IOException("it gave %d answers to %d questions".formatted(answers.size(), questions.size()));
        }
        return answers;
    }

    private Endpoint endpointAt(String setting, DiceSettings settings) {
        URI url = HttpUrls.ofSetting("ALFONSO_NOTARY_URL", setting);
        if (!url.getScheme().equals("https") && !url.getHost().matches("localhost|127(\\.\\d+){3}|\\[::1]")) {
            throw new IllegalArgumentException(
                    "ALFONSO_NOTARY_URL must begin with https://, unless it is on loopback: each call carries the token");
        }
        if (keys.isEmpty()) {
            throw new IllegalArgumentException(
                    "ALFONSO_NOTARY_URL needs ALFONSO_NOTARY_KEYS: the public key that the notary prints");
        }
        return new Endpoint(
                new BoundedHttp(NotaryQuestion.MAX_BYTES),
                HttpUrls.below(url, NotaryQuestion.PATH),
                Secret.of("ALFONSO_NOTARY_TOKEN", settings.notaryToken().orElse("")));
    }
}
