package alfonso.lobby.settings;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LobbySettingsTest {

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            10001 | 20 | 600 | 600    | ALFONSO_RAKE_BPS must be from 0 to 10000, not 10001
            -1    | 20 | 600 | 600    | ALFONSO_RAKE_BPS must be from 0 to 10000, not -1
            0     | 0  | 600 | 600    | ALFONSO_LIMITS_OPEN_SEATS must be from 1 to 10000, not 0
            0     | 20 | 0   | 600    | ALFONSO_LOBBY_TABLE_SECONDS must be from 1 to 604800, not 0
            0     | 20 | 600 | 604801 | ALFONSO_LOBBY_TICKET_SECONDS must be from 1 to 604800, not 604801
            """)
    void aSettingOutOfRangeIsNamed(int rakeBps, int openSeats, int tableSeconds, int ticketSeconds, String message) {
        assertThatThrownBy(() -> new LobbySettings(rakeBps, openSeats, 30, tableSeconds, ticketSeconds))
                .hasMessage(message);
    }
}
