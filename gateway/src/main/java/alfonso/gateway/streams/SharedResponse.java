package alfonso.gateway.streams;

import alfonso.messages.json.RawJson;
import alfonso.messages.problems.ProblemCode;
import alfonso.messages.problems.ProblemException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;

/** One stream that many feeds write to. Each has an outlet of its own, which ends without ending the others. */
final class SharedResponse {

    private record Heartbeat(Instant time) {}

    private record Gone(UUID id) {}

    private final StreamingResponse response;
    private final Map<UUID, Share> shares = new LinkedHashMap<>();

    SharedResponse(StreamingResponse response) {
        this.response = response;
    }

    void begin() {
        response.begin(LogFormat.SHARED.contentType);
        response.onRoom(() -> List.copyOf(shares.values()).forEach(share -> share.onRoom.run()));
        response.onBeat(() -> List.copyOf(shares.values()).forEach(share -> share.onBeat.run()));
        response.whenDone(() -> List.copyOf(shares.values()).forEach(Share::close));
        heartbeat();
    }

    /** A message and not a comment, which a browser would hide from its page. */
    void heartbeat() {
        if (response.hasRoom()) {
            response.write(LogFormat.message("heartbeat", RawJson.of(new Heartbeat(Instant.now()))));
        }
    }

    /** Empty if that game or tournament has one already, or the reader has left. */
    Optional<Outlet> outletFor(UUID subject) {
        if (shares.containsKey(subject) || response.isDone()) {
            return Optional.empty();
        }
        return Optional.of(shares.computeIfAbsent(subject, Share::new));
    }

    private final class Share implements Outlet {

        private final UUID subject;
        private final List<Runnable> cleanUps = new ArrayList<>();
        private Runnable onRoom = () -> {};
        private Runnable onBeat = () -> {};
        private boolean begun;
        private boolean closed;

        Share(UUID subject) {
            this.subject = subject;
        }

        @Override
        public void begin(String contentType) {
            begun = true;
        }

        @Override
        public boolean hasBegun() {
            return begun;
        }

        @Override
        public boolean hasRoom() {
            return !closed && response.hasRoom();
        }

        @Override
        public void write(String text) {
            if (!closed) {
                response.write(text);
            }
        }

        /** The whole stream has its own. */
        @Override
        public void heartbeat() {}

        @Override
        public void end(int statusIfUnsent) {
            close();
        }

        /** Any failure that may pass breaks the stream, so that its reader resumes and misses nothing. */
        @Override
        public void fail(Throwable failure) {
            if (failure instanceof ProblemException refusal && refusal.problem().code() == ProblemCode.NOT_FOUND) {
                write(LogFormat.message("not-found", RawJson.of(new Gone(subject))));
                close();
            } else {
                response.fail(failure);
            }
        }

        @Override
        public void onRoom(Runnable resume) {
            onRoom = resume;
        }

        @Override
        public void onBeat(Runnable action) {
            onBeat = action;
        }

        @Override
        public void whenDone(Runnable cleanUp) {
            cleanUps.add(cleanUp);
        }

        @Override
        public void later(Runnable work) {
            response.later(work);
        }

        private void close() {
            if (!closed) {
                closed = true;
                shares.remove(subject);
                cleanUps.forEach(Runnable::run);
            }
        }
    }
}
