package alfonso.chaos.faults;

import static java.nio.charset.StandardCharsets.UTF_8;

import alfonso.chaos.history.RunHistory;
import alfonso.client.Api;
import alfonso.client.ApiRequest;
import alfonso.client.ApiResponse;
import alfonso.local.stack.Service;
import alfonso.messages.Envelope;
import alfonso.messages.Topic;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.producer.ProducerRecord;

/** Puts unreadable and repeated messages on the topics, and clears the unreadable ones away as an operator would. */
public final class PoisonMessages {
    private static final int REPEATS_A_PARTITION = 20;

    /** Who reads a topic, and of those, who reads messages of one of its types. */
    private record Readership(Topic topic, Set<Service> readers, String type, Set<Service> readersOfType) {}

    private static final List<Readership> READERSHIPS = List.of(
            new Readership(
                    Topic.LOBBY_EVENTS, Set.of(Service.LEDGER, Service.RULES), "hold.wanted", Set.of(Service.LEDGER)),
            new Readership(
                    Topic.LEDGER_EVENTS,
                    Set.of(Service.LOBBY, Service.RULES, Service.BACKOFFICE),
                    "game.settled",
                    Set.of(Service.LOBBY, Service.RULES, Service.BACKOFFICE)),
            new Readership(Topic.DICE_EVENTS, Set.of(Service.RULES), "dice.rolled", Set.of(Service.RULES)),
            new Readership(Topic.GAME_COMMANDS, Set.of(Service.RULES), "command.act", Set.of(Service.RULES)),
            new Readership(
                    Topic.GAME_EVENTS,
                    Set.of(Service.DICE, Service.LEDGER, Service.LOBBY, Service.BACKOFFICE),
                    "dice.requested",
                    Set.of(Service.DICE)),
            new Readership(
                    Topic.GAME_REMINDERS,
                    Set.of(Service.DICE, Service.LEDGER, Service.LOBBY),
                    "game.waiting",
                    Set.of(Service.DICE, Service.LEDGER, Service.LOBBY)),
            new Readership(
                    Topic.LEDGER_QUERIES, Set.of(Service.LOBBY, Service.RULES), "hold.queried", Set.of(Service.LOBBY)),
            new Readership(Topic.REGISTER_ENTRIES, Set.of(Service.RULES), "entries.proposed", Set.of(Service.RULES)),
            new Readership(Topic.LEDGER_NOTICES, Set.of(Service.BACKOFFICE), "staff.acted", Set.of(Service.BACKOFFICE)),
            // The gateways store nothing, and pass over what they cannot read.
            new Readership(Topic.GAME_UPDATES, Set.of(), "game.advanced", Set.of()));

    private final Brokers brokers;
    private final Api operator;
    private final Map<RunHistory.Place, RunHistory.Junk> junk = new LinkedHashMap<>();

    private final List<RunHistory.Junk> lost = new ArrayList<>();

    /** A line of the operator's list. */
    public record Parked(long id, String topic, int partition, long offset, String reason) {}

    public PoisonMessages(Brokers brokers, Api operator) {
        this.brokers = brokers;
        this.operator = operator;
    }

    public List<RunHistory.Junk> junk() {
        return Stream.concat(lost.stream(), junk.values().stream()).toList();
    }

    public boolean isJunk(ConsumerRecord<String, String> record) {
        return junk.containsKey(new RunHistory.Place(record.topic(), record.partition(), record.offset()));
    }

    public List<Parked> parkedAt(Service service) {
        return operator.list(routeOf(service) + "?limit=200", Parked.class);
    }

    /** On each topic: nothing at all, bytes that are no JSON, and a message cut short. The last two stop a game's key. */
    void dropJunk(Supplier<UUID> gameInPlay) {
        for (Readership readership : READERSHIPS) {
            String topic = readership.topic().id();
            var cutShort = new ProducerRecord<>(topic, gameInPlay.get().toString(), "{\"game\":");
            cutShort.headers().add(Envelope.TYPE_HEADER, readership.type().getBytes(UTF_8));
            drop(new ProducerRecord<>(topic, null, null), readership.readers());
            drop(new ProducerRecord<>(topic, gameInPlay.get().toString(), "\0\1 no JSON"), readership.readers());
            drop(cutShort, readership.readersOfType());
        }
    }

    /** Sends the latest messages of every partition again, as a relay does that died before it could note them as sent. */
    int repeatLatest() {
        return Arrays.stream(Topic.values())
                .mapToInt(topic -> brokers.send(brokers.read(topic, REPEATS_A_PARTITION).stream()
                                .filter(record -> !isJunk(record))
                                .map(record -> new ProducerRecord<>(
                                        record.topic(),
                                        record.partition(),
                                        record.key(),
                                        record.value(),
                                        record.headers()))
                                .toList())
                        .size())
                .sum();
    }

    /** Discards the junk that a service has parked, which lets the messages behind it through. */
    void sweep(Service service) {
        for (Parked parked : parkedAt(service)) {
            RunHistory.Junk found = junk.get(new RunHistory.Place(parked.topic(), parked.partition(), parked.offset()));
            if (found != null) {
                found.parkedBy().add(service);
                ApiResponse answer = operator.send(ApiRequest.delete(routeOf(service) + "/" + parked.id()));
                if (!answer.code().equals("not-found")) {
                    answer.orThrow();
                }
            }
        }
    }

    /** The junk has gone with Kafka, whose offsets are now used again. */
    void forgetPlaces() {
        lost.addAll(junk.values());
        junk.clear();
    }

    boolean allWasParked() {
        return junk.values().stream().allMatch(each -> each.parkedBy().containsAll(each.readers()));
    }

    private void drop(ProducerRecord<String, String> record, Set<Service> readers) {
        RunHistory.Place place = brokers.send(List.of(record)).get(0);
        junk.put(place, new RunHistory.Junk(place, readers, EnumSet.noneOf(Service.class)));
    }

    private static String routeOf(Service service) {
        return "/v1/services/" + service.id() + "/parked";
    }
}
