package alfonso.platform.observe;

import alfonso.messages.Envelope;
import org.jboss.logging.MDC;

/** Adds a message's key to log lines, so that one key can be followed through the JSON logs of all services. */
public final class LogContext {

    private LogContext() {}

    public static void about(Object key, Runnable logging) {
        MDC.put(Envelope.KEY_NAME, key.toString());
        try {
            logging.run();
        } finally {
            MDC.remove(Envelope.KEY_NAME);
        }
    }
}
