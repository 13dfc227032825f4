package alfonso.gateway.auth;

import alfonso.gateway.calls.Credential;
import alfonso.messages.access.Caller;
import alfonso.messages.access.PlayerIds;
import alfonso.messages.problems.ProblemException;
import alfonso.platform.web.Parameters;
import com.nimbusds.jose.JOSEException;
import com.nimbusds.jose.JWSAlgorithm;
import com.nimbusds.jose.JWSHeader;
import com.nimbusds.jose.crypto.MACSigner;
import com.nimbusds.jose.crypto.MACVerifier;
import com.nimbusds.jwt.JWTClaimsSet;
import com.nimbusds.jwt.SignedJWT;
import jakarta.inject.Singleton;
import java.text.ParseException;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Date;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The gateway's own tokens. They are signed rather than stored, so every replica knows them, also after a restart. */
@Singleton
public final class Tokens {

    /** A stream's token shows in URLs, and so in proxies' logs: it is short-lived and opens nothing else. */
    public enum Use {
        API("alfonso"),
        STREAM("alfonso-stream");

        private final String audience;

        Use(String audience) {
            this.audience = audience;
        }
    }

    public record Grant(String token, Instant expiresAt) {}

    /** Whom a token names, and until when. */
    record Bearer(Credential credential, Instant expiresAt) {
        Credential unlessExpired() {
            if (!expiresAt.isAfter(Instant.now())) {
                throw Authenticator.refusal("the token expired at " + expiresAt);
            }
            return credential;
        }
    }

    /** {@link Credential#issued} in milliseconds, unless that is 0. */
    private static final String ISSUED = "issued";

    private static final Pattern SUBJECT =
            Pattern.compile("operator|auditor|staff:%s|player:%s".formatted(Parameters.ANY_UUID, PlayerIds.FORM));

    private final StaffKeys keys;

    Tokens(StaffKeys keys) {
        this.keys = keys;
    }

    /** The same arguments give the same token. */
    public Grant grant(Credential credential, Use use, Instant until) {
        Instant expiresAt = until.truncatedTo(ChronoUnit.SECONDS);
        long issued = credential.issued().toEpochMilli();
        JWTClaimsSet claims = new JWTClaimsSet.Builder()
                .subject(credential.caller().toString())
                .audience(use.audience)
                .expirationTime(Date.from(expiresAt))
                .claim(ISSUED, issued == 0 ? null : issued)
                .build();
        SignedJWT jwt = new SignedJWT(new JWSHeader(JWSAlgorithm.HS256), claims);
        try {
            jwt.sign(new MACSigner(keys.signingKeyOf(credential.caller())));
        } catch (JOSEException impossible) {
            throw new IllegalStateException(impossible);
        }
        return new Grant(jwt.serialize(), expiresAt);
    }

    Bearer verify(SignedJWT jwt, Use use) {
        try {
            JWTClaimsSet claims = jwt.getJWTClaimsSet();
            Caller caller = named(claims.getSubject()).orElseThrow(Tokens::notOurs);
            if (!jwt.verify(new MACVerifier(keys.signingKeyOf(caller))) || claims.getExpirationTime() == null) {
                throw notOurs();
            }
            if (!claims.getAudience().contains(use.audience)) {
                throw Authenticator.refusal(
                        use == Use.API
                                ? "a stream's token goes in ?token= of a stream, and is good for nothing else"
                                : "?token= takes only a token from POST /v1/stream-tokens");
            }
            Instant issued = Instant.ofEpochMilli(Objects.requireNonNullElse(claims.getLongClaim(ISSUED), 0L));
            return new Bearer(
                    new Credential(caller, issued), claims.getExpirationTime().toInstant());
        } catch (JOSEException | ParseException malformed) {
            throw notOurs();
        }
    }

    private static Optional<Caller> named(@Nullable String subject) {
        return Optional.ofNullable(subject).filter(SUBJECT.asMatchPredicate()).map(Caller::fromString);
    }

    private static ProblemException notOurs() {
        return Authenticator.refusal("the token is not one that this gateway issued");
    }
}
