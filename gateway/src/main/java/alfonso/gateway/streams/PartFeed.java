package alfonso.gateway.streams;

import alfonso.gateway.upstream.Reply;
import alfonso.messages.problems.ProblemException;
import io.smallrye.mutiny.Uni;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Joins the parts of a long answer. It holds one at a time, and asks for the next only when the reader has room. */
final class PartFeed {
    private final StreamingResponse response;
    private final Function<String, Uni<Reply>> partAfter;

    /** Where the next part begins, unless that has been asked for. */
    private @Nullable String rest;

    PartFeed(StreamingResponse response, Function<String, Uni<Reply>> partAfter) {
        this.response = response;
        this.partAfter = partAfter;
    }

    void start(Reply first) {
        response.begin(first.contentType());
        response.onRoom(this::fetch);
        pass(first);
    }

    private void pass(Reply part) {
        if (part.status() >= 400) {
            response.fail(new ProblemException(part.problem()));
            return;
        }
        response.write(part.body());
        rest = part.rest();
        if (rest == null) {
            response.end(200);
        }
        fetch();
    }

    private void fetch() {
        String after = rest;
        if (after != null && response.hasRoom()) {
            rest = null;
            partAfter
                    .apply(after)
                    .subscribe()
                    .with(
                            part -> response.later(() -> pass(part)),
                            failure -> response.later(() -> response.fail(failure)));
        }
    }
}
