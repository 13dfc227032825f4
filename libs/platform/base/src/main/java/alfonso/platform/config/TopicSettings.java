package alfonso.platform.config;

import io.smallrye.config.ConfigMapping;
import io.smallrye.config.WithDefault;
import java.util.OptionalInt;

/** How missing topics are made. */
@ConfigMapping(prefix = "alfonso.topics")
public interface TopicSettings {

    /** Off where someone else makes the topics, and the services may not. */
    @WithDefault("true")
    boolean create();

    /** The same for every topic, so that a key has one partition number in all of them. */
    @InRange(min = 1)
    @WithDefault("12")
    int partitions();

    /** The broker's default if absent. */
    @InRange(min = 1, max = Short.MAX_VALUE)
    OptionalInt replicas();
}
