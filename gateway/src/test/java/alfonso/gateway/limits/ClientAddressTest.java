package alfonso.gateway.limits;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ClientAddressTest {

    @Test
    void withNoProxyTheHeaderIsIgnored() {
        assertThat(new ClientAddress(() -> 0).of("peer", List.of("claimed"))).isEqualTo("peer");
    }

    @Test
    void whatTheCallerWroteAheadOfTheProxiesIsIgnored() {
        assertThat(new ClientAddress(() -> 1).of("ingress", List.of("claimed, caller")))
                .isEqualTo("caller");
        assertThat(new ClientAddress(() -> 2).of("ingress", List.of("claimed", "caller,balancer")))
                .isEqualTo("caller");
    }

    @Test
    void aCallThatPassedTheProxiesByIsCountedByItsPeer() {
        assertThat(new ClientAddress(() -> 1).of("peer", List.of())).isEqualTo("peer");
        assertThat(new ClientAddress(() -> 2).of("peer", List.of("claimed"))).isEqualTo("peer");
    }

    @ParameterizedTest
    @CsvSource({
        "192.0.2.7,        192.0.2.7:50000,      true",
        "192.0.2.7,        ::ffff:192.0.2.7,     true",
        "2001:db8::1,      [2001:DB8::1]:50000,  true",
        "2001:db8::1,      [2001:db8:0:0:ffff::2], true",
        "2001:db8::1,      2001:db8:0:1::1,      false",
        "192.0.2.7:50000,  192.0.2.8:50000,      false"
    })
    void anAddressCountsHoweverItIsWrittenAndAnIpv6NetworkAsOne(String one, String other, boolean same) {
        ClientAddress address = new ClientAddress(() -> 1);

        assertThat(address.of("ingress", List.of(one)).equals(address.of("ingress", List.of(other))))
                .isEqualTo(same);
    }
}
