package alfonso.kit;

import org.testcontainers.DockerClientFactory;

/** Decides between containers and local processes. {@code -Dalfonso.kit.local} chooses processes anywhere. */
public final class Docker {
    private static final boolean ANSWERS = !Boolean.getBoolean("alfonso.kit.local")
            && DockerClientFactory.instance().isDockerAvailable();

    private Docker() {}

    public static boolean answers() {
        return ANSWERS;
    }
}
