package alfonso.kit;

import org.testcontainers.DockerClientFactory;

/** Decides between containers and local processes. {@code -Dalfonso.testkit.local} chooses processes anywhere. */
public final class Docker {
    private static final boolean ANSWERS = !Boolean.getBoolean("alfonso.testkit.local")
            && DockerClientFactory.instance().isDockerAvailable();

    private Docker() {}

    public static boolean answers() {
        return ANSWERS;
    }
}
