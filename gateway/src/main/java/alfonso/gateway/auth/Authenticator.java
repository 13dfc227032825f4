package alfonso.gateway.auth;

import alfonso.gateway.calls.Credential;
import alfonso.messages.access.Caller;
import alfonso.messages.problems.ProblemCode;
import alfonso.messages.problems.ProblemException;
import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import com.nimbusds.jose.JWSAlgorithm;
import com.nimbusds.jwt.SignedJWT;
import io.quarkus.runtime.Startup;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.text.ParseException;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Turns a key or a token into a caller. A bad one is refused even where none is needed. */
@Startup(0)
@Singleton
final class Authenticator {

    private static final String SCHEME = "Bearer ";

    private final StaffKeys staffKeys;
    private final Tokens tokens;
    private final OpenIdProvider provider;
    private final EndedTokens ended;

    /** A player sends the same token with every turn, and its signature needs checking only once. */
    private final Cache<String, Tokens.Bearer> verified =
            Caffeine.newBuilder().maximumSize(20_000).executor(Runnable::run).build();

    private final StaffMembers members;

    Authenticator(
            StaffKeys staffKeys, Tokens tokens, OpenIdProvider provider, EndedTokens ended, StaffMembers members) {
        this.staffKeys = staffKeys;
        this.tokens = tokens;
        this.provider = provider;
        this.ended = ended;
        this.members = members;
    }

    static ProblemException refusal(String why) {
        return new ProblemException(ProblemCode.UNAUTHENTICATED.because(why));
    }

    static Optional<String> tokenIn(@Nullable String authorization) {
        return authorization != null && authorization.regionMatches(true, 0, SCHEME, 0, SCHEME.length())
                ? Optional.of(authorization.substring(SCHEME.length()).strip())
                : Optional.empty();
    }

    Uni<Credential> identify(@Nullable String authorization, @Nullable String streamToken) {
        return Uni.createFrom()
                .<Credential>deferred(() -> {
                    if (authorization != null) {
                        return bearer(authorization);
                    }
                    return Uni.createFrom()
                            .item(
                                    streamToken == null
                                            ? Credential.of(Caller.ANONYMOUS)
                                            : tokens.verify(parse(streamToken), Tokens.Use.STREAM)
                                                    .unlessExpired());
                })
                .invoke(ended::requireValid)
                .invoke(this::requireMembership);
    }

    private void requireMembership(Credential credential) {
        UUID member = credential.caller().member();
        if (member != null) {
            members.requireMember(member);
        }
    }

    private Uni<Credential> bearer(String authorization) {
        Optional<Caller> staff = staffKeys.holder(authorization);
        if (staff.isPresent()) {
            return Uni.createFrom().item(Credential.of(staff.get()));
        }
        String token = tokenIn(authorization)
                .orElseThrow(() -> refusal("the Authorization header must be \"Bearer <token>\""));
        if (StaffKeys.isMembersForm(token)) {
            members.requireCurrent();
            throw StaffMembers.unknown();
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
