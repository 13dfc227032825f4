package alfonso.lobby.settings;

import alfonso.gamelog.event.GameCreated;
import alfonso.platform.config.Setting;
import io.quarkus.runtime.Startup;
import jakarta.inject.Singleton;
import java.time.Duration;
import org.eclipse.microprofile.config.inject.ConfigProperty;

/** The lobby's settings. One that is out of range stops the start. */
@Startup(0)
@Singleton
public final class LobbySettings {

    private static final int MAX_LIFE_SECONDS = 604_800;
    private static final int MAX_OPEN_SEATS = 10_000;

    private final int rakeBps;
    private final int openSeats;
    private final int runningGames;
    private final Duration tableLife;
    private final Duration ticketLife;

    LobbySettings(
            @ConfigProperty(name = "alfonso.rake-bps", defaultValue = "0") int rakeBps,
            @ConfigProperty(name = "alfonso.limits.open-seats", defaultValue = "20") int openSeats,
            @ConfigProperty(name = "alfonso.limits.running-games", defaultValue = "30") int runningGames,
            @ConfigProperty(name = "alfonso.lobby.table-seconds", defaultValue = "600") int tableSeconds,
            @ConfigProperty(name = "alfonso.lobby.ticket-seconds", defaultValue = "600") int ticketSeconds) {
        this.rakeBps = Setting.inRange("ALFONSO_RAKE_BPS", rakeBps, 0, GameCreated.MAX_RAKE_BPS);
        this.openSeats = Setting.inRange("ALFONSO_LIMITS_OPEN_SEATS", openSeats, 1, MAX_OPEN_SEATS);
        this.runningGames = Setting.inRange("ALFONSO_LIMITS_RUNNING_GAMES", runningGames, 1, MAX_OPEN_SEATS);
        this.tableLife =
                Duration.ofSeconds(Setting.inRange("ALFONSO_LOBBY_TABLE_SECONDS", tableSeconds, 1, MAX_LIFE_SECONDS));
        this.ticketLife =
                Duration.ofSeconds(Setting.inRange("ALFONSO_LOBBY_TICKET_SECONDS", ticketSeconds, 1, MAX_LIFE_SECONDS));
    }

    public int rakeBps() {
        return rakeBps;
    }

    /** How many open tables and waiting tickets a player may have. */
    public int openSeats() {
        return openSeats;
    }

    public int runningGames() {
        return runningGames;
    }

    public Duration tableLife() {
        return tableLife;
    }

    public Duration ticketLife() {
        return ticketLife;
    }
}
