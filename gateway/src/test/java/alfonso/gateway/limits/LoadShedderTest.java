package alfonso.gateway.limits;

import static org.assertj.core.api.Assertions.assertThat;

import alfonso.gateway.calls.Access;
import alfonso.gateway.calls.AdmittedCall;
import alfonso.gateway.calls.Credential;
import alfonso.gateway.calls.Permission;
import alfonso.gateway.calls.Priority;
import alfonso.gateway.settings.LimitSettings;
import alfonso.messages.access.Caller;
import alfonso.messages.problems.ProblemException;
import java.util.UUID;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

class LoadShedderTest {

    private record Settings(
            int callsPerSecond,
            int anonymousCallsPerSecond,
            int streams,
            int streamsInAll,
            int guestsPerHour,
            int callsInFlight)
            implements LimitSettings {}

    /** Stands in for the gateway's routes. */
    private interface Routes {
        @Access(Permission.ANYONE)
        void read();

        @Access(value = Permission.ANYONE, priority = Priority.MOVING)
        void move();

        @Access(value = Permission.ANYONE, stream = true)
        void stream();
    }

    private final LoadShedder shedder = new LoadShedder(new Settings(1, 1, 20, 100, 1, 256));

    @Test
    void eachPriorityHasRoomAfterTheOneBelowIsShed() throws Exception {
        assertThat(fill("read", Priority.BROWSING, LoadShedderTest::somebody)).isEqualTo(32);
        assertThat(fill("read", Priority.ORDINARY, LoadShedderTest::somebody)).isEqualTo(32);
        assertThat(fill("read", Priority.WATCHING, LoadShedderTest::somebody)).isEqualTo(64);
        assertThat(fill("move", Priority.MOVING, LoadShedderTest::somebody)).isEqualTo(128);
        assertThat(shedder.isFull()).isTrue();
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
        assertThat(fill("stream", Priority.BROWSING, LoadShedderTest::somebody)).isEqualTo(80);
        assertThat(fill("stream", Priority.WATCHING, LoadShedderTest::somebody)).isEqualTo(20);
    }

    /** How many get in before one is refused. */
    private int fill(String route, Priority priority, Supplier<Caller> caller) throws NoSuchMethodException {
        Access access = Routes.class.getMethod(route).getAnnotation(Access.class);
        for (int admitted = 0; admitted < 1000; admitted++) {
            try {
                shedder.enter(access, new AdmittedCall(Credential.of(caller.get()), priority, "192.0.2.7"));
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
