package alfonso.gateway.auth;

import alfonso.gateway.settings.AuthSettings;
import alfonso.messages.access.Caller;
import alfonso.platform.config.Secret;
import io.quarkus.runtime.Startup;
import jakarta.inject.Singleton;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The operator's key and the auditor's. */
@Startup(0)
@Singleton
public final class StaffKeys {

    private final Map<Caller, Secret> keys;

    StaffKeys(AuthSettings settings) {
        Secret operator = Secret.of("ALFONSO_OPERATOR_KEY", settings.operatorKey());
        Secret auditor = Secret.of("ALFONSO_AUDITOR_KEY", settings.auditorKey());
        if (operator.matches(auditor.reveal())) {
            throw new IllegalArgumentException("ALFONSO_AUDITOR_KEY must differ from ALFONSO_OPERATOR_KEY");
        }
        keys = Map.of(Caller.OPERATOR, operator, Caller.AUDITOR, auditor);
    }

    /** Whose key an Authorization header holds. */
    public Optional<Caller> holder(@Nullable String authorization) {
        return Authenticator.tokenIn(authorization)
                .flatMap(token -> keys.keySet().stream()
                        .filter(staff -> Objects.requireNonNull(keys.get(staff)).matches(token))
                        .findAny());
    }

    Map<Caller, Secret> all() {
        return keys;
    }
}
