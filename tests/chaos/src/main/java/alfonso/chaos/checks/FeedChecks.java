package alfonso.chaos.checks;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import alfonso.chaos.history.FeedState;
import alfonso.chaos.history.FinalState;
import alfonso.chaos.history.RunHistory;
import alfonso.messages.money.Transfer;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Stream;

/** The back office's promises. Each method lists the breaches of one. */
final class FeedChecks {
    private FeedChecks() {}

    static Stream<String> events(RunHistory history) {
        FinalState state = history.finalState();
        FeedState feeds = state.feeds();
        Stream<String> due = Stream.concat(
                state.journal().stream()
                        .flatMap(transfer -> transfer.kind() == Transfer.Kind.PRIZES
                                ? Stream.of(
                                        "transfer.posted " + transfer.id(), "tournament.finished " + transfer.subject())
                                : Stream.of("transfer.posted " + transfer.id())),
                state.logs().keySet().stream()
                        .flatMap(game -> Stream.of("game.started " + game, "game.settled " + game)));
        Set<UUID> pushed = feeds.pushed();
        return Stream.of(
                        notOnce(
                                "the feed",
                                due,
                                feeds.events().stream().map(event -> event.type() + " " + event.subject())),
                        notOnce(
                                "a follower's reading",
                                feeds.events().stream().map(FeedState.Entry::id),
                                feeds.followed().stream()),
                        FeedState.owedToWebhook(feeds.events(), feeds.since()).stream()
                                .filter(id -> !pushed.contains(id))
                                .map(id -> "the webhook was never sent event " + id))
                .flatMap(breaches -> breaches);
    }

    static Stream<String> activity(RunHistory history) {
        FeedState feeds = history.finalState().feeds();
        return notOnce(
                "the activity",
                history.finalState().journal().stream()
                        .filter(transfer ->
                                transfer.kind() == Transfer.Kind.DEPOSIT || transfer.kind() == Transfer.Kind.WITHDRAWAL)
                        .filter(transfer -> transfer.at().isAfter(feeds.since()))
                        .map(Transfer::id),
                feeds.recorded().stream());
    }

    private static <T> Stream<String> notOnce(String where, Stream<T> due, Stream<T> found) {
        Map<T, Long> counts = found.collect(groupingBy(item -> item, counting()));
        return due.filter(item -> counts.getOrDefault(item, 0L) != 1)
                .map(item -> "%s has %s %d times".formatted(where, item, counts.getOrDefault(item, 0L)));
    }
}
