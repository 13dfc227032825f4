package alfonso.lobby.settings;

import alfonso.gamelog.event.GameCreated;
import alfonso.platform.config.InRange;
import io.smallrye.config.ConfigMapping;
import io.smallrye.config.WithDefault;
import io.smallrye.config.WithName;
import java.util.List;
import java.util.Optional;

/** The lobby's settings. */
@ConfigMapping(prefix = "alfonso")
public interface LobbySettings {

    Optional<List<String>> currencies();

    @WithDefault("MRV")
    Optional<List<String>> publicCurrencies();

    @InRange(min = 0, max = GameCreated.MAX_RAKE_BPS)
    @WithDefault("0")
    int rakeBps();

    /** How many open tables, waiting tickets and entries a player may have. */
    @WithName("limits.open-seats")
    @InRange(min = 1, max = 10_000)
    @WithDefault("20")
    int openSeats();

    @WithName("limits.running-games")
    @InRange(min = 1, max = 10_000)
    @WithDefault("30")
    int runningGames();

    @WithName("lobby.table-seconds")
    @InRange(min = 1, max = 604_800)
    @WithDefault("600")
    int tableSeconds();

    @WithName("lobby.ticket-seconds")
    @InRange(min = 1, max = 604_800)
    @WithDefault("600")
    int ticketSeconds();
}
