package alfonso.gamelog.json;

/** JSON that is no event of this format, or whose hash is wrong. */
public final class BadEventException extends RuntimeException {

    private static final long serialVersionUID = 1;

    public BadEventException(String message) {
        super(message);
    }

    public BadEventException(String message, Throwable cause) {
        super(message, cause);
    }
}
