package alfonso.gateway.access;

import alfonso.messages.ProblemCode;
import alfonso.platform.config.Secret;
import alfonso.platform.web.Caller;
import alfonso.platform.web.ProblemException;
import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import com.nimbusds.jose.JWSAlgorithm;
import com.nimbusds.jwt.SignedJWT;
import io.quarkus.runtime.Startup;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.text.ParseException;
import org.eclipse.microprofile.config.inject.ConfigProperty;
import org.jspecify.annotations.Nullable;

/** Turns a key or a token into a caller. A bad one is refused even where none is needed. */
@Startup(0)
@Singleton
final class Authenticator {

    private static final String SCHEME = "Bearer ";

    private final Secret operatorKey;
    private final Secret auditorKey;
    private final Tokens tokens;
    private final OpenIdProvider provider;

    /** A player sends the same token with every turn, and its signature needs checking only once. */
    private final Cache<String, Tokens.Bearer> verified =
            Caffeine.newBuilder().maximumSize(20_000).executor(Runnable::run).build();

    Authenticator(
            @ConfigProperty(name = "alfonso.operator-key") String operatorKey,
            @ConfigProperty(name = "alfonso.auditor-key") String auditorKey,
            Tokens tokens,
            OpenIdProvider provider) {
        this.operatorKey = Secret.of("ALFONSO_OPERATOR_KEY", operatorKey);
        this.auditorKey = Secret.of("ALFONSO_AUDITOR_KEY", auditorKey);
        this.tokens = tokens;
        this.provider = provider;
        if (this.operatorKey.matches(this.auditorKey.reveal())) {
            throw new IllegalArgumentException("ALFONSO_AUDITOR_KEY must differ from ALFONSO_OPERATOR_KEY");
        }
    }

    static ProblemException refusal(String why) {
        return new ProblemException(ProblemCode.UNAUTHENTICATED.because(why));
    }

    Uni<Caller> identify(@Nullable String authorization, @Nullable String streamToken) {
        return Uni.createFrom().deferred(() -> {
            if (authorization != null) {
                return bearer(authorization);
            }
            return Uni.createFrom()
                    .item(
                            streamToken == null
                                    ? Caller.ANONYMOUS
                                    : tokens.verify(parse(streamToken), Tokens.Use.STREAM)
                                            .unlessExpired());
        });
    }

    private Uni<Caller> bearer(String authorization) {
        if (!authorization.regionMatches(true, 0, SCHEME, 0, SCHEME.length())) {
            throw refusal("the Authorization header must be \"Bearer <token>\"");
        }
        String token = authorization.substring(SCHEME.length()).strip();
        if (operatorKey.matches(token)) {
            return Uni.createFrom().item(Caller.OPERATOR);
        }
        if (auditorKey.matches(token)) {
            return Uni.createFrom().item(Caller.AUDITOR);
        }
        Tokens.Bearer bearer = verified.getIfPresent(token);
        if (bearer == null) {
            SignedJWT jwt = parse(token);
            if (!jwt.getHeader().getAlgorithm().equals(JWSAlgorithm.HS256)) {
                return provider.verify(jwt);
            }
            bearer = tokens.verify(jwt, Tokens.Use.API);
            verified.put(token, bearer);
        }
        return Uni.createFrom().item(bearer.unlessExpired());
    }

    private static SignedJWT parse(String token) {
        try {
            return SignedJWT.parse(token);
        } catch (ParseException | RuntimeException malformed) {
            throw refusal("the token is not one that this gateway knows");
        }
    }
}
