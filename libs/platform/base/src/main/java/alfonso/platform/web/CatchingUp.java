package alfonso.platform.web;

/** The service must not act until it has checked its database against Kafka. Waiting cures that, as it does an outage. */
public final class CatchingUp extends RuntimeException {

    private static final long serialVersionUID = 1L;

    public CatchingUp() {
        super("the service is catching up after an outage", null, false, false);
    }
}
