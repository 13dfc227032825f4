package alfonso.client;

import java.util.UUID;

/** What the server has shown cannot be right. Keep the log: it is signed. */
public final class FoulPlayException extends RuntimeException {

    private static final long serialVersionUID = 1;

    FoulPlayException(UUID game, String problem) {
        super("Game " + game + " cannot be trusted: " + problem);
    }
}
