package alfonso.cli.reconcile;

import static java.nio.charset.StandardCharsets.UTF_8;

import alfonso.cli.input.GatewayReader;
import alfonso.cli.input.LogInput;
import alfonso.gamelog.event.GameEnded;
import alfonso.gamelog.json.UnreadableException;
import alfonso.gamelog.referee.Status;
import alfonso.messages.json.Json;
import alfonso.messages.money.Transfer;
import alfonso.messages.money.Transfer.Account;
import com.fasterxml.jackson.databind.JavaType;
import java.io.IOException;
import java.io.InputStream;
import java.net.URLEncoder;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** The reads that reconciling needs. */
final class RemoteReads {
    static final int PAGE_SIZE = 200;

    record Page<T>(List<T> items, @Nullable String next) {}

    /** An account's stored balance, which reflects the journal up to {@code position} and no further. A past one has none. */
    record Balance(
            Account account,
            @Nullable String player,
            String currency,
            long balance,
            @Nullable Long position) {
        AccountKey key() {
            return new AccountKey(account, player, currency);
        }
    }

    /** A game's line in the list of games. */
    record Listed(
            UUID id,
            String rules,
            String currency,
            long stake,
            Status status,
            List<Seat> seats,
            @Nullable Instant endedAt,
            @Nullable GameEnded result) {}

    record Seat(String player, @Nullable Boolean bot) {}

    record Tournament(
            String currency,
            long fee,
            List<Integer> prizes,
            int rakeBps,
            List<Round> rounds,
            List<Standing> standings) {}

    record Round(List<Pairing> pairings) {}

    record Pairing(
            List<String> players,
            List<UUID> games,
            @Nullable List<Number> points,
            @Nullable String decidedBy) {}

    record Standing(
            String player,
            int place,
            Number points,
            @Nullable Long prize) {}

    record OpenHold(
            UUID id,
            @Nullable UUID game,
            @Nullable String objection,
            Instant placedAt,
            long ageSeconds,
            Instant confirmedAt) {

        /** By the ledger's own clock. */
        Duration unconfirmedFor() {
            return Duration.between(confirmedAt, placedAt.plusSeconds(ageSeconds));
        }
    }

    private final GatewayReader gateway;
    private final Period period;

    RemoteReads(GatewayReader gateway, Period period) {
        this.period = period;
        this.gateway = gateway;
    }

    List<Transfer> journalAfter(long position) throws IOException {
        return page("/v1/ledger/journal", period.query(), String.valueOf(position), Transfer.class)
                .items();
    }

    /** Whenever it was made. */
    Optional<Transfer> settlementOf(UUID game) throws IOException {
        return page("/v1/ledger/journal", "&game=" + game, null, Transfer.class).items().stream()
                .findFirst();
    }

    /** With no {@code at}, the present ones. */
    Page<Balance> accounts(@Nullable Instant at, @Nullable String cursor) throws IOException {
        return page("/v1/ledger/accounts", at == null ? "" : "&at=" + at, cursor, Balance.class);
    }

    Page<OpenHold> holds(@Nullable String cursor) throws IOException {
        return page("/v1/holds", "", cursor, OpenHold.class);
    }

    Page<Listed> games(@Nullable String cursor) throws IOException {
        return page("/v1/games", period.query(), cursor, Listed.class);
    }

    Tournament tournament(UUID id) throws IOException {
        try (InputStream body = gateway.get("/v1/tournaments/" + id)) {
            return Json.MAPPER.readValue(body, Tournament.class);
        }
    }

    LogInput log(UUID game) throws IOException {
        try (InputStream body = gateway.get("/v1/games/" + game + "/log")) {
            return LogInput.copyOf(body);
        }
    }

    private <T> Page<T> page(String path, String filter, @Nullable String cursor, Class<T> item) throws IOException {
        String query =
                "?limit=" + PAGE_SIZE + filter + (cursor == null ? "" : "&cursor=" + URLEncoder.encode(cursor, UTF_8));
        JavaType type = Json.MAPPER.getTypeFactory().constructParametricType(Page.class, item);
        try (InputStream body = gateway.get(path + query)) {
            return Json.MAPPER.readValue(body, type);
        } catch (IOException e) {
            throw new IOException("Cannot read " + gateway.address(path) + ": " + UnreadableException.describe(e), e);
        }
    }
}
