package alfonso.gateway.limits;

import static org.assertj.core.api.Assertions.assertThat;

import alfonso.gateway.calls.Access;
import alfonso.gateway.calls.Admitted;
import alfonso.gateway.calls.Credential;
import alfonso.gateway.calls.Priority;
import alfonso.gateway.calls.Who;
import alfonso.gateway.settings.Limits;
import alfonso.platform.web.Caller;
import alfonso.platform.web.ProblemException;
import java.util.UUID;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

class AdmissionTest {

    private record Settings(
            int callsPerSecond,
            int anonymousCallsPerSecond,
            int streams,
            int streamsInAll,
            int guestsPerHour,
            int callsInFlight)
            implements Limits {}

    /** Stands in for the gateway's routes. */
    private interface Routes {
        @Access(Who.ANYONE)
        void read();

        @Access(value = Who.ANYONE, priority = Priority.MOVING)
        void move();

        @Access(value = Who.ANYONE, stream = true)
        void stream();
    }

    private final Admission admission = new Admission(new Settings(1, 1, 20, 100, 1, 256));

    @Test
    void eachPriorityHasRoomAfterTheOneBelowIsShed() throws Exception {
        assertThat(fill("read", Priority.BROWSING, AdmissionTest::somebody)).isEqualTo(32);
        assertThat(fill("read", Priority.ORDINARY, AdmissionTest::somebody)).isEqualTo(32);
        assertThat(fill("read", Priority.WATCHING, AdmissionTest::somebody)).isEqualTo(64);
        assertThat(fill("move", Priority.MOVING, AdmissionTest::somebody)).isEqualTo(128);
        assertThat(admission.isFull()).isTrue();
        assertThat(fill("read", Priority.STAFF, () -> Caller.OPERATOR)).isEqualTo(128);
        assertThat(fill("move", Priority.STAFF, () -> Caller.OPERATOR)).isEqualTo(128);
    }

    @Test
    void oneCallerTakesASmallShareAndCanStillMove() throws Exception {
        assertThat(fill("read", Priority.WATCHING, () -> Caller.ofPlayer("ana")))
                .isEqualTo(8);
        assertThat(fill("move", Priority.MOVING, () -> Caller.ofPlayer("ana"))).isEqualTo(8);
        assertThat(fill("read", Priority.BROWSING, () -> Caller.ANONYMOUS)).isEqualTo(8);
    }

    @Test
    void someStreamsAreKeptForThoseWhoAreSignedIn() throws Exception {
        assertThat(fill("stream", Priority.BROWSING, AdmissionTest::somebody)).isEqualTo(80);
        assertThat(fill("stream", Priority.WATCHING, AdmissionTest::somebody)).isEqualTo(20);
    }

    /** How many get in before one is refused. */
    private int fill(String route, Priority priority, Supplier<Caller> caller) throws NoSuchMethodException {
        Access access = Routes.class.getMethod(route).getAnnotation(Access.class);
        for (int admitted = 0; admitted < 1000; admitted++) {
            try {
                admission.enter(access, new Admitted(Credential.of(caller.get()), priority, "192.0.2.7"));
            } catch (ProblemException refused) {
                return admitted;
            }
        }
        throw new AssertionError("nobody was refused");
    }

    private static Caller somebody() {
        return Caller.ofPlayer(UUID.randomUUID().toString());
    }
}
