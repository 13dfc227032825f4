package alfonso.chaos.faults;

import alfonso.chaos.clock.ClockAgent;
import alfonso.local.process.DataFolder;
import alfonso.local.process.SecretFile;
import alfonso.local.stack.StackSettings;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;

/** What a stack must be started with, so that every kind of fault can be done to it. */
public record Rig(Network network, Installation installation, Path clocks) implements AutoCloseable {

    /** @param checkout the build that it starts on */
    public static Rig in(DataFolder home, Path checkout) {
        return new Rig(new Network(), Installation.of(checkout, home), home.folder("clocks"));
    }

    public StackSettings fit(StackSettings settings) {
        return settings.secondReplicasThrough(network::before)
                .project(installation.links())
                .serviceArguments(ClockAgent.arguments(clocks));
    }

    void setClock(String replica, Duration offset) {
        try {
            SecretFile.write(clocks.resolve(replica), String.valueOf(offset.toSeconds()));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void close() {
        network.close();
    }
}
