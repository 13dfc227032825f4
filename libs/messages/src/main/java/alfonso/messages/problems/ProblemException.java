package alfonso.messages.problems;

/** Ends a call with a problem. For the edge only: decisions return their refusals. */
public final class ProblemException extends RuntimeException {

    private static final long serialVersionUID = 1L;

    private final transient Problem problem;

    public ProblemException(Problem problem) {
        super(problem.detail(), null, false, false);
        this.problem = problem;
    }

    public static ProblemException invalid(String detail) {
        return new ProblemException(ProblemCode.INVALID_REQUEST.because(detail));
    }

    public static ProblemException notFound(String kind, Object id) {
        return new ProblemException(Problem.notFound(kind, id));
    }

    public Problem problem() {
        return problem;
    }
}
