package alfonso.system.api;

import static alfonso.system.fixtures.Checks.assertRefused;
import static alfonso.system.fixtures.Checks.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import alfonso.stack.Service;
import alfonso.stack.client.Answer;
import alfonso.stack.client.Api;
import alfonso.stack.client.Call;
import alfonso.stack.client.Transport;
import alfonso.system.fixtures.SharedStack;
import alfonso.system.fixtures.Sql;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SheddingIT {
    private static final int CALLS_IN_FLIGHT = 8;
    private static final String NO_GAME = "/v1/games/" + UUID.randomUUID();
    private static final Call ORDINARY = Call.get("/v1/me");

    private final List<CompletableFuture<Answer>> held = new ArrayList<>();

    /** Commands get no answer while the relay's lock is taken, and so keep their places at the gateway. */
    @Test
    void aFillingGatewayShedsOrdinaryCallsFirstAndCountsStreamsApart(@TempDir Path secrets)
            throws IOException, SQLException {
        var settings = Map.of("ALFONSO_LIMITS_CALLS_IN_FLIGHT", String.valueOf(CALLS_IN_FLIGHT));
        try (var gateway = new ExtraGateway(secrets, settings)) {
            Api operator = new Api(new Transport(List.of(gateway.url())))
                    .as(SharedStack.get().secrets().operatorKey());
            try (var relay = Sql.on(Service.RULES).database().connect();
                    var sql = relay.createStatement()) {
                sql.execute("select pg_advisory_lock(0, 0)");

                holdCommands(operator, CALLS_IN_FLIGHT / 4);
                eventually(() -> assertRefused(503, "unavailable", operator.sendOnce(ORDINARY)));
                assertRefused(404, "not-found", operator.sendOnce(Call.get(NO_GAME)));

                holdCommands(operator, CALLS_IN_FLIGHT);
                eventually(() -> {
                    Answer shed = operator.sendOnce(Call.post(NO_GAME + "/void", "{}"));
                    assertRefused(503, "unavailable", shed);
                    assertThat(shed.headers().firstValue("Retry-After")).contains("1");
                });
                assertRefused(404, "not-found", operator.sendOnce(Call.get(NO_GAME + "/stream")));
            }

            held.forEach(command -> assertRefused(404, "not-found", command.join()));
            assertThat(operator.send(ORDINARY).status()).isEqualTo(200);
        }
    }

    private void holdCommands(Api operator, int inAll) {
        while (held.size() < inAll) {
            Call command = Call.post(NO_GAME + "/void", Map.of("note", "held"));
            held.add(CompletableFuture.supplyAsync(() -> operator.send(command), work -> new Thread(work).start()));
        }
    }
}
