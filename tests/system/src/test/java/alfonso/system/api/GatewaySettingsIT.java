package alfonso.system.api;

import static alfonso.system.fixtures.Checks.assertRefused;
import static alfonso.system.fixtures.Checks.eventually;
import static alfonso.system.fixtures.People.EUR;
import static alfonso.system.fixtures.People.FUNDS;
import static alfonso.system.fixtures.People.anyone;
import static alfonso.system.fixtures.People.fundedPlayer;
import static alfonso.system.fixtures.People.newId;
import static alfonso.system.fixtures.People.newPlayer;
import static org.assertj.core.api.Assertions.assertThat;

import alfonso.client.Api;
import alfonso.client.ApiRequest;
import alfonso.client.ApiResponse;
import alfonso.client.Bodies;
import alfonso.client.EventStream;
import alfonso.client.NewTable;
import alfonso.client.PlayerSession;
import alfonso.client.Transport;
import alfonso.local.process.SecretFile;
import alfonso.system.fixtures.ChessMatch;
import alfonso.system.fixtures.SampleTables;
import alfonso.system.fixtures.SharedStack;
import com.nimbusds.jose.JOSEException;
import com.nimbusds.jose.JWSAlgorithm;
import com.nimbusds.jose.JWSHeader;
import com.nimbusds.jose.crypto.MACSigner;
import com.nimbusds.jwt.JWTClaimsSet;
import com.nimbusds.jwt.PlainJWT;
import com.nimbusds.jwt.SignedJWT;
import java.io.IOException;
import java.net.http.HttpHeaders;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Date;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A gateway as an operator would run it: behind a proxy, with tight limits, CORS, its own sign-in and no guests. */
class GatewaySettingsIT {
    private static final int CALLS_PER_SECOND = 4;
    private static final int ANONYMOUS_CALLS_PER_SECOND = 6;
    private static final String ORIGIN = "https://play.example";
    private static final ApiRequest ME = ApiRequest.get("/v1/me");
    private static final SignInProvider PROVIDER = new SignInProvider();

    private static ExtraGateway gateway;
    private static Api door;
    private static Api operatorHere;
    private static ApiResponse beforeTheProviderWasUp;
    private static int addresses;

    @BeforeAll
    static void startGateway(@TempDir Path secrets) throws IOException {
        gateway = new ExtraGateway(
                secrets,
                Map.ofEntries(
                        Map.entry("ALFONSO_LIMITS_CALLS_PER_SECOND", String.valueOf(CALLS_PER_SECOND)),
                        Map.entry(
                                "ALFONSO_LIMITS_ANONYMOUS_CALLS_PER_SECOND",
                                String.valueOf(ANONYMOUS_CALLS_PER_SECOND)),
                        Map.entry("ALFONSO_LIMITS_STREAMS", "1"),
                        Map.entry("ALFONSO_LIMITS_STREAMS_IN_ALL", "2"),
                        Map.entry("ALFONSO_TOKEN_SECONDS", "600"),
                        Map.entry("ALFONSO_CORS_ORIGINS", "capacitor://localhost, " + ORIGIN + "/"),
                        Map.entry("ALFONSO_OIDC_ISSUER", PROVIDER.issuer()),
                        Map.entry("ALFONSO_OIDC_AUDIENCE", SignInProvider.AUDIENCE),
                        Map.entry("ALFONSO_PROXIES", "1")));
        door = new Api(new Transport(List.of(gateway.url())));
        operatorHere = door.as(SharedStack.get().secrets().operatorKey());
        beforeTheProviderWasUp = signedIn("ana").sendOnce(fromNewAddress(ME));
        PROVIDER.start();
    }

    @AfterAll
    static void stopGateway() {
        PROVIDER.stop();
        if (gateway != null) {
            gateway.close();
        }
    }

    @Test
    void guestsAreOffUnlessEnabled() {
        assertRefused(403, "forbidden", () -> door.newGuest("Ana"));
    }

    @Test
    void aPlayerHasSoManyCallsASecondFromWhateverAddress() {
        Api player = signedIn(newId());
        assertLimited(CALLS_PER_SECOND, () -> player.sendOnce(fromNewAddress(ME)));
        assertThat(signedIn(newId()).sendOnce(ME).status()).isEqualTo(200);
        assertThat(player.send(ME).status()).as("after Retry-After").isEqualTo(200);
    }

    @Test
    void anAnonymousAddressHasSoManyCallsASecond() {
        ApiRequest call = fromNewAddress(ME);
        assertLimited(ANONYMOUS_CALLS_PER_SECOND, () -> door.sendOnce(call));
        assertThat(door.sendOnce(fromNewAddress(ME)).status()).isEqualTo(401);
    }

    @Test
    void anAddressIsCountedWithoutItsPort() {
        var port = new AtomicInteger(50_000);

        assertLimited(
                ANONYMOUS_CALLS_PER_SECOND,
                () -> door.sendOnce(ME.withHeader("X-Forwarded-For", "198.51.100.7:" + port.incrementAndGet())));
    }

    @Test
    void aCallWithTooFewEntriesIsWarnedOf() {
        door.sendOnce(ME);

        eventually(() ->
                assertThat(gateway.log()).contains("ALFONSO_PROXIES is 1, but a call from 127.0.0.1 has 0 entries"));
    }

    @Test
    void wrongKeysSpendTheAddresssCalls() {
        ApiRequest call = fromNewAddress(ME);
        assertLimited(
                ANONYMOUS_CALLS_PER_SECOND,
                () -> door.as(SecretFile.randomHex()).sendOnce(call));
    }

    @Test
    void theOperatorHasNoLimit() {
        assertThat(Stream.generate(() -> operatorHere.sendOnce(ME).status()).limit(60))
                .containsOnly(200);
    }

    @Test
    void streamsAreCountedForEachAddressAndInAll() {
        ChessMatch duel = ChessMatch.start();
        ApiRequest watch = ApiRequest.get("/v1/games/" + duel.id() + "/stream");
        ApiRequest first = fromNewAddress(watch);
        try (EventStream one = Streams.open(gateway.url(), first);
                EventStream sameAddress = Streams.open(gateway.url(), first);
                EventStream two = Streams.open(gateway.url(), fromNewAddress(watch));
                EventStream three = Streams.open(gateway.url(), fromNewAddress(watch))) {
            assertThat(Stream.of(one, sameAddress, two, three).map(EventStream::status))
                    .containsExactly(200, 409, 200, 503);
        }
        duel.white().api().act(duel.id(), "resign");
    }

    @Test
    void aListedOriginMayCallAndReadRefusals() {
        ApiResponse preflight = door.send(preflightFrom(ORIGIN));
        assertThat(preflight.succeeded()).isTrue();
        assertThat(preflight.headers().firstValue("Access-Control-Allow-Origin"))
                .contains(ORIGIN);
        assertThat(preflight
                        .headers()
                        .firstValue("Access-Control-Allow-Headers")
                        .orElseThrow())
                .contains("Authorization", "Content-Type", "Idempotency-Key", "Last-Event-ID");

        for (ApiRequest call :
                List.of(ApiRequest.get("/v1/rules"), ME, ApiRequest.post("/v1/tables", " ".repeat(66_000)))) {
            HttpHeaders headers =
                    door.send(fromNewAddress(call).withHeader("Origin", ORIGIN)).headers();
            assertThat(headers.firstValue("Access-Control-Allow-Origin"))
                    .as("%s", call)
                    .contains(ORIGIN);
            assertThat(headers.firstValue("Access-Control-Expose-Headers").orElseThrow())
                    .contains("Retry-After");
        }
    }

    @Test
    void anAppsOriginMayCallToo() {
        assertThat(door.send(preflightFrom("capacitor://localhost"))
                        .headers()
                        .firstValue("Access-Control-Allow-Origin"))
                .contains("capacitor://localhost");
    }

    @Test
    void noOtherOriginIsAllowedAndByDefaultNone() {
        for (ApiResponse answer : List.of(
                door.send(preflightFrom("https://play.example.evil.example")),
                door.send(ApiRequest.get("/v1/rules").withHeader("Origin", "https://evil.example")),
                anyone().send(preflightFrom(ORIGIN)))) {
            assertThat(answer.headers().firstValue("Access-Control-Allow-Origin"))
                    .isEmpty();
        }
    }

    @Test
    void theGatewaysOwnPagesNeedNoListing() {
        ApiRequest fromItself = ApiRequest.post("/v1/stream-tokens", "")
                .withHeader("Origin", gateway.url().toString());
        assertThat(operatorHere
                        .send(fromItself.withHeader("Sec-Fetch-Site", "same-origin"))
                        .status())
                .isEqualTo(201);
        // Over plain HTTP to any host but localhost, a browser sends no Sec-Fetch-Site.
        assertThat(operatorHere.send(fromItself).status()).isEqualTo(201);
    }

    @Test
    void aProvidersTokenSignsInARegisteredPlayer() {
        String id = fundedPlayer().id();
        Api player = signedIn(id);
        assertThat(Calls.json(player.send(ME)).get("player").asText()).isEqualTo(id);
        player.cancel(player.open(SampleTables.chess()).id());
        assertRefused(403, "forbidden", () -> signedIn(newId()).open(SampleTables.chess()));
        assertRefused(403, "forbidden", () -> signedIn("operator").trialBalance());
        assertRefused(
                401,
                "unauthenticated",
                player.through(SharedStack.get().transport()).send(ME));
    }

    @ParameterizedTest
    @CsvSource({"at+jwt, 200", "application/at+jwt, 200", "application/JWT, 200", "logout+jwt, 401"})
    void aProvidersTokenMayNameItsTypeInFull(String type, int status) {
        assertThat(door.as(PROVIDER.sign(PROVIDER.claims(newId()), type))
                        .sendOnce(fromNewAddress(ME))
                        .status())
                .isEqualTo(status);
    }

    @Test
    void aProvidersTokensEndWithTheOthersAndTheVeryNextOneWorks() {
        String id = newPlayer().id();
        Api undated = signedIn(id);
        Api dated = door.as(PROVIDER.sign(PROVIDER.claims(id).issueTime(new Date())));

        dated.send(ApiRequest.delete("/v1/players/" + id + "/tokens")).orThrow();
        Api next = door.as(PROVIDER.sign(PROVIDER.claims(id).issueTime(new Date())));

        assertRefused(401, "unauthenticated", dated.send(fromNewAddress(ME)));
        assertRefused(401, "unauthenticated", undated.send(fromNewAddress(ME)));
        assertThat(next.send(ME).status()).isEqualTo(200);
    }

    @Test
    void somebodyWhomOnlyTheProviderKnowsIsAStranger() {
        PlayerSession ana = fundedPlayer(EUR, FUNDS);
        UUID table = ana.api().open(NewTable.of("azar", EUR, 1)).id();

        assertRefused(404, "not-found", () -> signedIn(newId()).table(table));
        assertThat(signedIn(newPlayer().id()).table(table).status()).isEqualTo("open");
        ana.api().cancel(table);
    }

    @ParameterizedTest
    @ValueSource(strings = {"operator", "auditor", "player:house:1", "anonymous", "ana"})
    void theTokenSecretMakesOnlyPlayers(String subject) throws Exception {
        assertRefused(
                401, "unauthenticated", door.as(ownToken(subject, "alfonso")).send(fromNewAddress(ME)));
        ApiRequest stream = ApiRequest.get(
                "/v1/games/" + UUID.randomUUID() + "/stream?token=" + ownToken(subject, "alfonso-stream"));
        assertRefused(401, "unauthenticated", door.send(fromNewAddress(stream)));
        assertThat(door.as(ownToken("player:" + newId(), "alfonso")).send(ME).status())
                .isEqualTo(200);
    }

    @Test
    void aProvidersTokenThatIsWrongInAnyWayIsRefused() {
        Date earlier = Date.from(Instant.now().minus(Duration.ofMinutes(5)));
        Date later = Date.from(Instant.now().plus(Duration.ofMinutes(5)));
        Map<String, String> tokens = Map.of(
                "another issuer", PROVIDER.sign(PROVIDER.claims("ana").issuer(PROVIDER.issuer() + "-2")),
                "another audience", PROVIDER.sign(PROVIDER.claims("ana").audience("shop")),
                "expired", PROVIDER.sign(PROVIDER.claims("ana").expirationTime(earlier)),
                "no expiry", PROVIDER.sign(PROVIDER.claims("ana").expirationTime(null)),
                "not yet valid", PROVIDER.sign(PROVIDER.claims("ana").notBeforeTime(later)),
                "no player's id", PROVIDER.sign(PROVIDER.claims("ana/../bruno")),
                "an unknown key", SignInProvider.sign(PROVIDER.claims("ana"), SignInProvider.newKey("unknown")),
                "another key under a known id",
                        SignInProvider.sign(PROVIDER.claims("ana"), SignInProvider.newKey("published")),
                "no signature", new PlainJWT(PROVIDER.claims("ana").build()).serialize());
        assertThat(tokens)
                .allSatisfy((fault, token) ->
                        assertRefused(401, "unauthenticated", door.as(token).sendOnce(fromNewAddress(ME))));
    }

    @Test
    void aProviderThatIsDownHoldsUpSignInOnlyUntilItsKeysAreKnown() throws IOException {
        assertRefused(503, "unavailable", beforeTheProviderWasUp);
        assertThat(beforeTheProviderWasUp.headers().firstValue("Retry-After")).isPresent();
        signedIn(newId()).send(ME).orThrow();
        PROVIDER.stop();
        try {
            assertThat(signedIn(newId()).sendOnce(ME).status()).isEqualTo(200);
        } finally {
            PROVIDER.start();
        }
    }

    @Test
    void theGatewaysOwnTokensStillWorkUntilTheyExpire() throws Exception {
        Instant asked = Instant.now();
        Bodies.Token token = operatorHere.newToken(newPlayer().id());
        assertThat(token.expiresAt())
                .isBetween(asked.plusSeconds(599), Instant.now().plusSeconds(600));
        assertThat(door.as(token.token()).send(ME).status()).isEqualTo(200);
        assertRefused(401, "unauthenticated", anyone().as(token.token()).send(ME));

        JWTClaimsSet claims = SignedJWT.parse(token.token()).getJWTClaimsSet();
        var expired = new SignedJWT(
                new JWSHeader(JWSAlgorithm.HS256),
                new JWTClaimsSet.Builder(claims)
                        .expirationTime(Date.from(asked))
                        .build());
        expired.sign(new MACSigner(gateway.tokenSecret));
        assertThat(assertRefused(
                                401,
                                "unauthenticated",
                                door.as(expired.serialize()).send(ME))
                        .detail())
                .contains("expired");
    }

    private static void assertLimited(int allowed, Supplier<ApiResponse> call) {
        assertThat(Stream.generate(call).limit(allowed)).noneMatch(answer -> answer.status() == 429);
        ApiResponse refusal = Stream.generate(call)
                .limit(200)
                .filter(answer -> answer.status() == 429)
                .findFirst()
                .orElseThrow();
        assertThat(assertRefused(429, "rate-limited", refusal).detail()).contains(allowed + " calls");
        assertThat(refusal.headers().firstValue("Retry-After")).contains("1");
    }

    private static String ownToken(String subject, String audience) throws JOSEException {
        Date later = Date.from(Instant.now().plusSeconds(600));
        var token = new SignedJWT(
                new JWSHeader(JWSAlgorithm.HS256),
                new JWTClaimsSet.Builder()
                        .subject(subject)
                        .audience(audience)
                        .expirationTime(later)
                        .build());
        token.sign(new MACSigner(gateway.tokenSecret));
        return token.serialize();
    }

    private static Api signedIn(String player) {
        return door.as(PROVIDER.sign(PROVIDER.claims(player)));
    }

    /** As a proxy would pass the call on. The address is only ever a header, from a range kept for documentation. */
    private static ApiRequest fromNewAddress(ApiRequest call) {
        return call.withHeader("X-Forwarded-For", "192.0.2." + ++addresses % 256);
    }

    private static ApiRequest preflightFrom(String origin) {
        return new ApiRequest(
                "OPTIONS", "/v1/tables", "", Map.of("Origin", origin, "Access-Control-Request-Method", "POST"));
    }
}
