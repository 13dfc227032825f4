package alfonso.client;

/** A call was answered with something other than success. */
public final class RefusedException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final transient ApiResponse answer;

    RefusedException(ApiResponse answer) {
        super(answer.toString());
        this.answer = answer;
    }

    public ApiResponse answer() {
        return answer;
    }
}
