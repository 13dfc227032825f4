package alfonso.rules.log;

import alfonso.gamelog.event.Event;
import alfonso.gamelog.referee.GameDocument;
import alfonso.gamelog.referee.Referee;
import alfonso.messages.LogSlice;
import alfonso.messages.access.Viewer;
import alfonso.messages.access.VisibilityFacts;
import alfonso.messages.json.RawJson;
import alfonso.platform.store.transaction.Database;
import alfonso.rules.log.domain.CommandAnswer;
import alfonso.rules.log.domain.LiveGame;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Optional;
import java.util.UUID;

/** The only way by which a call reads a game. Any replica can, whichever owns it. */
@Singleton
public final class GameReader {

    private static final int SLICE_EVENTS = 200;

    /** A seed sets off the most: Escaques' opening rolls, which go on this long less than once in 10^30 games. */
    private static final int LONGEST_ANSWER = 1000;

    private final Database database;
    private final HeadStore heads;
    private final GameRepository repository;
    private final EventStore eventStore;
    private final PastPositions past;

    GameReader(
            Database database, HeadStore heads, GameRepository repository, EventStore eventStore, PastPositions past) {
        this.database = database;
        this.heads = heads;
        this.repository = repository;
        this.eventStore = eventStore;
        this.past = past;
    }

    /** Empty for a game that the viewer may not see, which costs no replay. */
    public Optional<VisibleGame> find(UUID game, Viewer viewer) {
        return database.read(() -> heads.read(List.of(game)).stream()
                .findFirst()
                .filter(head -> viewer.sees(VisibilityFacts.of(repository.terms(game))))
                .map(head -> new VisibleGame(head, viewer)));
    }

    /** A game that has been put to its viewer. */
    public final class VisibleGame {
        private final Head head;
        private final Viewer viewer;

        private VisibleGame(Head head, Viewer viewer) {
            this.head = head;
            this.viewer = viewer;
        }

        public long seq() {
            return head.seq();
        }

        public GameDocument document() {
            return present().document(head::realDeadline);
        }

        public GameDocument documentAt(long seq) {
            return refereeAt(seq).document(head::realDeadline);
        }

        public LogSlice sliceAfter(long after) {
            Referee present = present();
            long upTo = Math.min(present.seq(), after + SLICE_EVENTS);
            List<String> page = database.read(() -> eventStore.between(head.game(), after, upTo));
            return LiveGame.slice(after, page.stream().map(RawJson::new).toList(), present, head::realDeadline);
        }

        /** The answer that was given to the command whose event is {@code seq}. */
        public LogSlice answerFrom(long seq) {
            long upTo = Math.min(head.seq(), seq + LONGEST_ANSWER);
            List<Event> events = CommandAnswer.in(database.read(() -> eventStore.events(head.game(), seq - 1, upTo)));
            List<RawJson> answer =
                    events.stream().map(event -> new RawJson(event.toJson())).toList();
            return LiveGame.slice(seq - 1, answer, refereeAt(seq - 1 + events.size()), head::realDeadline);
        }

        private Referee refereeAt(long seq) {
            return repository
                    .cached(head.game())
                    .filter(cached -> cached.seq() == seq)
                    .orElseGet(() -> past.at(head.game(), seq, viewer));
        }

        /** A game under way is kept in memory, and may be ahead of the head that was read. A closed one is history. */
        private Referee present() {
            return repository
                    .cached(head.game())
                    .filter(cached -> cached.seq() >= head.seq())
                    .orElseGet(() -> head.closed()
                            ? past.at(head.game(), head.seq(), viewer)
                            : database.read(() -> repository.at(head).referee()));
        }
    }
}
