package alfonso.gateway.calls;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import alfonso.messages.Ids;
import alfonso.messages.access.Caller;
import alfonso.messages.access.IdempotencyClaim;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CallTest {

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            k     | "k"
            a"b   | "a\\"b"
            a\\b  | "a\\\\b"
            "open | "\\"open"
            """)
    void aKeyWithQuotesAndOneWithoutAreEachOthersAlias(String bare, String quoted) {
        assertThat(claimOf(bare).alias()).isEqualTo(claimOf(quoted).withoutAlias());
        assertThat(claimOf(quoted).alias()).isEqualTo(claimOf(bare).withoutAlias());
        assertThat(claimOf(bare).sharedId()).isEqualTo(claimOf(quoted).sharedId());
    }

    @Test
    void aKeyIsStoredAsItWasSent() {
        assertThat(claimOf("\"k\"").id()).isEqualTo(Ids.derive("operator", "\"k\""));
    }

    @Test
    void quotesDoNotCountTowardsItsLength() {
        assertThat(claimOf('"' + "k".repeat(255) + '"').alias())
                .isEqualTo(claimOf("k".repeat(255)).withoutAlias());
        assertThatThrownBy(() -> claimOf("k".repeat(256))).hasMessageContaining("1 to 255");
        assertThatThrownBy(() -> claimOf("\"\"")).hasMessageContaining("1 to 255");
    }

    private static IdempotencyClaim claimOf(String key) {
        return Call.claimOf(Caller.OPERATOR, key, "/v1/house/deposits", "{}");
    }
}
