package alfonso.gateway.auth;

import alfonso.gateway.calls.Credential;
import alfonso.gateway.settings.OidcSettings;
import alfonso.messages.access.Caller;
import alfonso.messages.access.PlayerIds;
import alfonso.messages.problems.ProblemCode;
import alfonso.messages.problems.ProblemException;
import alfonso.platform.config.HttpUrls;
import com.nimbusds.jose.JOSEException;
import com.nimbusds.jose.JOSEObjectType;
import com.nimbusds.jose.JWSAlgorithm;
import com.nimbusds.jose.KeySourceException;
import com.nimbusds.jose.jwk.source.JWKSource;
import com.nimbusds.jose.jwk.source.JWKSourceBuilder;
import com.nimbusds.jose.jwk.source.RateLimitReachedException;
import com.nimbusds.jose.proc.BadJOSEException;
import com.nimbusds.jose.proc.DefaultJOSEObjectTypeVerifier;
import com.nimbusds.jose.proc.JWSVerificationKeySelector;
import com.nimbusds.jose.proc.SecurityContext;
import com.nimbusds.jose.util.DefaultResourceRetriever;
import com.nimbusds.jose.util.JSONObjectUtils;
import com.nimbusds.jose.util.ResourceRetriever;
import com.nimbusds.jwt.JWTClaimsSet;
import com.nimbusds.jwt.SignedJWT;
import com.nimbusds.jwt.proc.DefaultJWTClaimsVerifier;
import com.nimbusds.jwt.proc.DefaultJWTProcessor;
import io.smallrye.mutiny.Uni;
import io.vertx.mutiny.core.Vertx;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.net.URI;
import java.text.ParseException;
import java.time.Instant;
import java.util.Date;
import java.util.HashSet;
import java.util.Set;
import org.jboss.logging.Logger;
import org.jspecify.annotations.Nullable;

/** Sign-in through the operator's OpenID Connect provider. Its tokens only ever make a player. */
@Singleton
final class OpenIdProvider {

    private static final Logger LOG = Logger.getLogger(OpenIdProvider.class);
    private static final int TIMEOUT_MILLIS = 2000;
    private static final int MAX_DOCUMENT_BYTES = 256 * 1024;

    private final OidcSettings settings;
    private final Vertx vertx;
    private volatile @Nullable DefaultJWTProcessor<SecurityContext> processor;

    OpenIdProvider(OidcSettings settings, Vertx vertx) {
        if (settings.issuer().isPresent() && settings.audience().isEmpty()) {
            throw new IllegalArgumentException(
                    "ALFONSO_OIDC_AUDIENCE is required with ALFONSO_OIDC_ISSUER, or any token of the provider would do");
        }
        settings.issuer().ifPresent(issuer -> HttpUrls.ofSetting("ALFONSO_OIDC_ISSUER", issuer));
        this.settings = settings;
        this.vertx = vertx;
    }

    /** On a worker, since it may have to fetch the provider's keys. */
    Uni<Credential> verify(SignedJWT jwt) {
        String issuer = settings.issuer()
                .orElseThrow(() -> Authenticator.refusal("the token is not one that this gateway issued"));
        return vertx.executeBlocking(() -> playerOf(jwt, issuer), false);
    }

    private Credential playerOf(SignedJWT jwt, String issuer) {
        JWTClaimsSet claims;
        try {
            claims = processor(issuer).process(jwt, null);
        } catch (RateLimitReachedException unknownKey) {
            throw Authenticator.refusal("the token is signed with a key that the provider does not publish");
        } catch (KeySourceException | IOException | ParseException outage) {
            LOG.warnf("The keys of the OpenID Connect provider cannot be read: %s", outage.getMessage());
            throw new ProblemException(ProblemCode.UNAVAILABLE.because("the sign-in provider is not answering"));
        } catch (BadJOSEException | JOSEException invalid) {
            throw Authenticator.refusal("the provider's token is refused: " + invalid.getMessage());
        }
        if (claims.getClaim(settings.playerClaim()) instanceof String player && PlayerIds.isValid(player)) {
            // One that does not say when it was issued may be older than any ending.
            Date issued = claims.getIssueTime();
            return new Credential(Caller.ofPlayer(player), issued == null ? Instant.EPOCH : issued.toInstant());
        }
        throw Authenticator.refusal("the token's claim \"" + settings.playerClaim() + "\" is no player's id");
    }

    /** Discovered on first use, so that the gateway starts while the provider is down. */
    private DefaultJWTProcessor<SecurityContext> processor(String issuer) throws IOException, ParseException {
        DefaultJWTProcessor<SecurityContext> known = processor;
        if (known != null) {
            return known;
        }
        Set<JWSAlgorithm> algorithms = new HashSet<>(JWSAlgorithm.Family.RSA);
        algorithms.addAll(JWSAlgorithm.Family.EC);
        DefaultJWTProcessor<SecurityContext> discovered = new DefaultJWTProcessor<>();
        // A type is a media type, whose "application/" may be left out (RFC 7515), or is missing.
        discovered.setJWSTypeVerifier(new DefaultJOSEObjectTypeVerifier<>(
                JOSEObjectType.JWT,
                new JOSEObjectType("application/jwt"),
                new JOSEObjectType("at+jwt"),
                new JOSEObjectType("application/at+jwt"),
                null));
        discovered.setJWSKeySelector(new JWSVerificationKeySelector<>(algorithms, keysOf(issuer)));
        discovered.setJWTClaimsSetVerifier(new DefaultJWTClaimsVerifier<>(
                settings.audience().orElseThrow(),
                new JWTClaimsSet.Builder().issuer(issuer).build(),
                Set.of("exp")));
        processor = discovered;
        return discovered;
    }

    private static JWKSource<SecurityContext> keysOf(String issuer) throws IOException, ParseException {
        ResourceRetriever http = new DefaultResourceRetriever(TIMEOUT_MILLIS, TIMEOUT_MILLIS, MAX_DOCUMENT_BYTES);
        URI discovery = URI.create(issuer.replaceFirst("/$", "") + "/.well-known/openid-configuration");
        URI keys = JSONObjectUtils.getURI(
                JSONObjectUtils.parse(http.retrieveResource(discovery.toURL()).getContent()), "jwks_uri");
        if (keys == null) {
            throw new IOException(discovery + " names no jwks_uri");
        }
        return JWKSourceBuilder.create(keys.toURL(), http).outageTolerant(true).build();
    }
}
