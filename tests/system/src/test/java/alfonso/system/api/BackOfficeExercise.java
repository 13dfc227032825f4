package alfonso.system.api;

import static alfonso.system.fixtures.Checks.eventually;
import static alfonso.system.fixtures.People.GBP;
import static alfonso.system.fixtures.People.anyone;
import static alfonso.system.fixtures.People.newPlayer;
import static alfonso.system.fixtures.People.operator;

import alfonso.client.Api;
import alfonso.client.ApiRequest;
import alfonso.client.PlayerSession;
import alfonso.local.process.Ports;
import alfonso.messages.access.StaffRole;
import alfonso.system.fixtures.Receiver;
import alfonso.system.fixtures.SampleTables;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The part of the {@link ApiExercise} that is for staff. {@code veteran} has lost or won a game of chess in pounds. */
record BackOfficeExercise(PlayerSession veteran, AnswerLog log) {
    void run() {
        JsonNode member =
                log.ok(operator(), ApiRequest.post("/v1/staff", Map.of("name", "Leonor", "roles", StaffRole.values())));
        Api staff = anyone().as(member.get("key").asText());
        log.ok(staff, ApiRequest.get("/v1/me"));
        try (var receiver = new Receiver().start()) {
            String webhook =
                    "/v1/webhooks/" + receiver.register(staff).get("id").asText();
            books(staff);
            protection(staff);
            webhooks(staff, webhook);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        Stream.of(
                        "/v1/staff",
                        "/v1/players?q=" + veteran.id(),
                        "/v1/activity?order=newest&limit=200",
                        "/v1/events?order=newest&limit=200",
                        "/v1/reports/revenue?by=day",
                        "/v1/reports/pairs")
                .forEach(path -> log.list(staff, path));
        log.ok(operator(), ApiRequest.delete("/v1/staff/" + member.get("id").asText()));
    }

    private void books(Api staff) {
        String player = "/v1/players/" + veteran.id();
        JsonNode deposit = log.ok(
                staff,
                ApiRequest.post(player + "/deposits", Map.of("currency", GBP, "amount", 5, "reference", "psp-1")));
        log.ok(
                staff,
                ApiRequest.post(
                        player + "/adjustments",
                        Map.of("currency", GBP, "amount", -5, "note", "A slip", "corrects", deposit.get("id"))));
        log.ok(staff, ApiRequest.post("/v1/rake/withdrawals", Map.of("currency", GBP, "amount", 1)));
        Stream.of(player + "/entries?currency=GBP", "/v1/ledger/accounts?at=2999-01-01T00:00:00Z")
                .forEach(path -> log.list(staff, path));
        Stream.of(player + "/entries", "/v1/reports/revenue")
                .forEach(path -> log.keep(
                        staff.send(ApiRequest.get(path + "?format=csv")).orThrow()));
        log.refused(staff, ApiRequest.delete(player));
    }

    private void protection(Api staff) {
        PlayerSession careful = newPlayer();
        String player = "/v1/players/" + careful.id();
        log.ok(staff, ApiRequest.put(player + "/limits/GBP", Map.of("loss", Map.of("day", 9))));
        log.ok(careful.api(), ApiRequest.put(player + "/limits/GBP", Map.of("loss", Map.of("day", 1))));
        log.ok(careful.api(), ApiRequest.put(player + "/limits/GBP", Map.of("loss", Map.of("day", 2))));
        log.ok(staff, ApiRequest.get(player + "/limits/GBP"));
        log.refused(careful.api(), ApiRequest.post("/v1/tables", SampleTables.chess()));
        log.ok(careful.api(), ApiRequest.post(player + "/exclusions", Map.of("until", "2999-01-01T00:00:00Z")));
        log.ok(staff, ApiRequest.post(player + "/exclusions", Map.of("until", "2998-01-01T00:00:00Z")));
        log.list(staff, player + "/exclusions");
        log.refused(staff, ApiRequest.post(player + "/deposits", Map.of("currency", GBP, "amount", 5)));
        log.ok(staff, ApiRequest.delete(player));
    }

    private void webhooks(Api staff, String webhook) {
        eventually(() -> log.list(staff, webhook + "/deliveries?status=delivered"));
        log.ok(
                staff,
                ApiRequest.post(
                        webhook + "/deliveries/"
                                + log.list(staff, webhook + "/deliveries")
                                        .at("/0/event")
                                        .asText() + "/redelivery",
                        ""));
        log.ok(staff, ApiRequest.post(webhook + "/secret", Map.of("overlapSeconds", 60)));
        log.ok(staff, ApiRequest.get(webhook));
        log.list(staff, "/v1/webhooks");
        log.ok(staff, ApiRequest.delete(webhook));
        JsonNode other = log.ok(
                staff,
                ApiRequest.post(
                        "/v1/webhooks",
                        Map.of(
                                "url",
                                "http://%s:%d/".formatted(Ports.LOOPBACK, Ports.free()),
                                "types",
                                List.of("turn.waiting"))));
        log.ok(staff, ApiRequest.delete("/v1/webhooks/" + other.get("id").asText()));
    }
}
