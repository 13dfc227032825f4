package alfonso.gamelog.audit;

import alfonso.gamelog.crypto.Seed;
import alfonso.gamelog.dice.Dice;
import alfonso.gamelog.event.DiceCommitted;
import alfonso.gamelog.event.DiceRevealed;
import alfonso.gamelog.event.GameCreated;
import alfonso.gamelog.event.RawEvent;
import alfonso.gamelog.io.LogReader;
import alfonso.gamelog.io.LogSource;
import alfonso.gamelog.json.Member;
import alfonso.gamelog.json.UnreadableException;
import alfonso.games.Result;
import alfonso.games.Rules;
import alfonso.games.catalogue.Catalogue;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The first reading of a log: is it one that we can judge at all, and does it show its seeds? Nothing here is
 * trusted but the seeds, which prove themselves against their commitments.
 */
final class LogPrescan {

    private long values;
    private boolean holdsEvent;
    private @Nullable String problem;
    private @Nullable String game;
    private JsonNode committed = MissingNode.getInstance();
    private @Nullable Seed serverSeed;
    private @Nullable Seed notarySeed;

    /** Reads to the end, or until the log proves unreadable. */
    void read(LogSource source) throws IOException {
        try (LogReader reader = new LogReader(source)) {
            for (Optional<RawEvent> next = reader.next(); next.isPresent(); next = reader.next()) {
                note(next.get());
            }
        }
        if (values == 0) {
            throw new UnreadableException("empty: it holds no events");
        }
        if (!holdsEvent && problem != null) {
            throw new UnreadableException(
                    "not a game log: it is the API's answer " + problem + ". A game that is not public needs a token");
        }
        if (!holdsEvent) {
            throw new UnreadableException("not a game log: it is JSON, but nothing in it is an event");
        }
    }

    /** The game that the log claims to be of. */
    @Nullable
    String game() {
        return game;
    }

    long length() {
        return values;
    }

    Optional<Seed> serverSeed() {
        return Optional.ofNullable(serverSeed);
    }

    Optional<Seed> notarySeed() {
        return Optional.ofNullable(notarySeed);
    }

    boolean hasNotary() {
        return committed.path("scheme").asText().equals(Dice.NOTARY_SCHEME);
    }

    private void note(RawEvent event) throws UnreadableException {
        values++;
        holdsEvent = holdsEvent
                || Stream.of("game", "seq", "prev", "hash")
                                .filter(name -> !event.member(name).isMissingNode())
                                .count()
                        > 1;
        if (values == 1) {
            game = event.member("game").textValue();
            problem = event.problem().orElse(null);
        }
        JsonNode data = event.member("data");
        String type = event.member("type").asText();
        if (type.equals(GameCreated.TYPE)) {
            requireKnownRules(data);
        } else if (type.equals(DiceCommitted.TYPE)) {
            requireKnown(data, "scheme", List.of(Dice.SCHEME, Dice.NOTARY_SCHEME));
            committed = committed.isMissingNode() ? data : committed;
        } else if (type.equals(DiceRevealed.TYPE)) {
            opening(committed.path("commitment"), data.path("serverSeed")).ifPresent(seed -> serverSeed = seed);
            opening(committed.at("/notary/commitment"), data.at("/notary/seed")).ifPresent(seed -> notarySeed = seed);
        }
    }

    private static Optional<Seed> opening(JsonNode commitment, JsonNode offered) {
        return Seed.parse(offered.asText())
                .filter(seed -> seed.commitment().hex().equals(commitment.asText()));
    }

    private static void requireKnownRules(JsonNode data) throws UnreadableException {
        requireKnown(data, "format", List.of(GameCreated.FORMAT));
        requireKnown(data, "rules", Catalogue.all().stream().map(Rules::id).toList());
        if (Catalogue.find(data.path("rules").asText()) instanceof Result.Ok<Rules, String> found) {
            requireKnown(
                    data, "rulesVersion", Catalogue.versionsOf(found.value().id()));
        }
    }

    /** A member that is missing, or not even of the right type, is a fault, and is left to the replay. */
    private static void requireKnown(JsonNode data, String name, List<?> known) throws UnreadableException {
        JsonNode value = data.path(name);
        boolean rightType = known.get(0) instanceof String ? value.isTextual() : value.isNumber();
        if (rightType && known.stream().noneMatch(one -> one.toString().equals(value.asText()))) {
            String list = known.stream().map(Object::toString).collect(Collectors.joining(", "));
            throw new UnreadableException(
                    "%s %.80s is unknown to this auditor, which knows %s".formatted(name, Member.brief(value), list));
        }
    }
}
