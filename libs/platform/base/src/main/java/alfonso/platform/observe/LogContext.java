package alfonso.platform.observe;

import org.jboss.logging.MDC;

/** Gives log lines the field {@code mdc.game}, by which one game can be followed through the JSON logs. */
public final class LogContext {

    private static final String FIELD = "game";

    private LogContext() {}

    public static void about(Object game, Runnable logging) {
        MDC.put(FIELD, game.toString());
        try {
            logging.run();
        } finally {
            MDC.remove(FIELD);
        }
    }
}
