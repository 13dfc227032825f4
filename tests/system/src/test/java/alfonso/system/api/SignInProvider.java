package alfonso.system.api;

import static java.nio.charset.StandardCharsets.UTF_8;

import alfonso.local.process.Ports;
import com.nimbusds.jose.JOSEException;
import com.nimbusds.jose.JOSEObjectType;
import com.nimbusds.jose.JWSAlgorithm;
import com.nimbusds.jose.JWSHeader;
import com.nimbusds.jose.crypto.RSASSASigner;
import com.nimbusds.jose.jwk.JWKSet;
import com.nimbusds.jose.jwk.RSAKey;
import com.nimbusds.jose.jwk.gen.RSAKeyGenerator;
import com.nimbusds.jwt.JWTClaimsSet;
import com.nimbusds.jwt.SignedJWT;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.time.Instant;
import java.util.Date;

/** As much of an OpenID Connect provider as a resource server sees: discovery, keys and tokens. */
final class SignInProvider {
    static final String AUDIENCE = "alfonso-api";

    private final int port = Ports.free();
    private final RSAKey key = newKey("published");
    private HttpServer server;

    static RSAKey newKey(String id) {
        try {
            return new RSAKeyGenerator(2048).keyID(id).generate();
        } catch (JOSEException e) {
            throw new IllegalStateException(e);
        }
    }

    String issuer() {
        return "http://" + Ports.LOOPBACK + ":" + port + "/realm";
    }

    void start() throws IOException {
        server = HttpServer.create(new InetSocketAddress(Ports.LOOPBACK, port), 0);
        serve(
                "/realm/.well-known/openid-configuration",
                "{\"issuer\":\"%1$s\",\"jwks_uri\":\"%1$s/keys\"}".formatted(issuer()));
        serve("/realm/keys", new JWKSet(key.toPublicJWK()).toString());
        server.start();
    }

    void stop() {
        if (server != null) {
            server.stop(0);
        }
    }

    /** Those of a good token. */
    JWTClaimsSet.Builder claims(String subject) {
        return new JWTClaimsSet.Builder()
                .issuer(issuer())
                .audience(AUDIENCE)
                .subject(subject)
                .expirationTime(Date.from(Instant.now().plus(Duration.ofHours(1))));
    }

    String sign(JWTClaimsSet.Builder claims) {
        return sign(claims, key);
    }

    String sign(JWTClaimsSet.Builder claims, String type) {
        return sign(claims, key, new JOSEObjectType(type));
    }

    static String sign(JWTClaimsSet.Builder claims, RSAKey signer) {
        return sign(claims, signer, null);
    }

    private static String sign(JWTClaimsSet.Builder claims, RSAKey signer, JOSEObjectType type) {
        var token = new SignedJWT(
                new JWSHeader.Builder(JWSAlgorithm.RS256)
                        .type(type)
                        .keyID(signer.getKeyID())
                        .build(),
                claims.build());
        try {
            token.sign(new RSASSASigner(signer));
        } catch (JOSEException e) {
            throw new IllegalStateException(e);
        }
        return token.serialize();
    }

    private void serve(String path, String json) {
        server.createContext(path, exchange -> {
            try (exchange) {
                exchange.getResponseHeaders().set("Content-Type", "application/json");
                exchange.sendResponseHeaders(200, 0);
                exchange.getResponseBody().write(json.getBytes(UTF_8));
            }
        });
    }
}
