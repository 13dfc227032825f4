package alfonso.gateway.access;

import alfonso.platform.config.Secret;
import alfonso.platform.web.Caller;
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
import org.eclipse.microprofile.config.inject.ConfigProperty;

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
    record Bearer(Caller caller, Instant expiresAt) {
        Caller unlessExpired() {
            if (!expiresAt.isAfter(Instant.now())) {
                throw Authenticator.refusal("the token expired at " + expiresAt);
            }
            return caller;
        }
    }

    private final MACSigner signer;
    private final MACVerifier verifier;

    Tokens(@ConfigProperty(name = "alfonso.token-secret") String secret) throws JOSEException {
        String key = Secret.of("ALFONSO_TOKEN_SECRET", secret).reveal();
        signer = new MACSigner(key);
        verifier = new MACVerifier(key);
    }

    /** The same arguments give the same token. */
    public Grant grant(Caller caller, Use use, Instant until) {
        Instant expiresAt = until.truncatedTo(ChronoUnit.SECONDS);
        JWTClaimsSet claims = new JWTClaimsSet.Builder()
                .subject(caller.toString())
                .audience(use.audience)
                .expirationTime(Date.from(expiresAt))
                .build();
        SignedJWT jwt = new SignedJWT(new JWSHeader(JWSAlgorithm.HS256), claims);
        try {
            jwt.sign(signer);
        } catch (JOSEException impossible) {
            throw new IllegalStateException(impossible);
        }
        return new Grant(jwt.serialize(), expiresAt);
    }

    Bearer verify(SignedJWT jwt, Use use) {
        JWTClaimsSet claims;
        try {
            claims = jwt.verify(verifier) ? jwt.getJWTClaimsSet() : null;
        } catch (JOSEException | ParseException malformed) {
            claims = null;
        }
        if (claims == null) {
            throw Authenticator.refusal("the token is not one that this gateway issued");
        }
        if (!claims.getAudience().contains(use.audience)) {
            throw Authenticator.refusal(
                    use == Use.API
                            ? "a stream's token is good for nothing else"
                            : "?token= takes only a token from POST /v1/stream-tokens");
        }
        return new Bearer(
                Caller.fromString(claims.getSubject()),
                claims.getExpirationTime().toInstant());
    }
}
