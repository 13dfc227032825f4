package alfonso.chaos;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toMap;

import alfonso.chaos.faults.Brokers;
import alfonso.chaos.faults.PoisonMessages;
import alfonso.chaos.history.FinalState;
import alfonso.chaos.history.Recorder;
import alfonso.chaos.history.RegisterState;
import alfonso.chaos.play.CheckpointWatcher;
import alfonso.chaos.play.FeedFollower;
import alfonso.cli.Main;
import alfonso.cli.input.GatewayReader;
import alfonso.client.Api;
import alfonso.client.ApiRequest;
import alfonso.client.ApiResponse;
import alfonso.client.Bodies;
import alfonso.client.Transport;
import alfonso.gamelog.register.Checkpoint;
import alfonso.gamelog.register.RegisterEntry;
import alfonso.gamelog.register.SignedCheckpoint;
import alfonso.gamelog.register.Tile;
import alfonso.local.process.Waiting;
import alfonso.local.stack.Service;
import alfonso.local.stack.Stack;
import alfonso.messages.DiceEvent;
import alfonso.messages.Envelope;
import alfonso.messages.Topic;
import alfonso.messages.money.Transfer;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.kafka.clients.consumer.ConsumerRecord;

/** Reads the system from outside once play is over: through the gateway, and from Kafka as any consumer could. */
record FinalStateReader(Stack stack, Api operator, Brokers brokers, PoisonMessages poison) {
    /** The last buy-ins are freed a moment after their tables are given up, or by the next sweep. */
    private static final Duration TIME_TO_SETTLE = Duration.ofSeconds(90);

    /** Enough to meet nearly every partition. */
    private static final int PROBES_A_GATEWAY = 12;

    record Listed(UUID id) {}

    FinalState read(Recorder recorder, FeedFollower follower, CheckpointWatcher watcher) {
        Map<String, String> names = new HashMap<>();
        recorder.players()
                .forEach(id -> Optional.of(operator.send(ApiRequest.get("/v1/players/" + id)))
                        .filter(ApiResponse::succeeded)
                        .ifPresent(found ->
                                names.put(id, found.as(Bodies.Player.class).name())));
        Waiting.until(TIME_TO_SETTLE, () -> operator.trialBalance().stream().allMatch(books -> books.held() == 0));
        Map<UUID, List<String>> logs = operator.list("/v1/games?limit=200", Listed.class).parallelStream()
                .collect(toMap(
                        Listed::id, game -> operator.log(game.id()).lines().toList()));
        return new FinalState(
                operator.keys(),
                logs,
                read(Topic.GAME_EVENTS)
                        .collect(groupingBy(
                                record -> UUID.fromString(record.key()),
                                Collectors.mapping(ConsumerRecord::value, Collectors.toList()))),
                read(Topic.DICE_EVENTS).flatMap(FinalStateReader::roll).toList(),
                operator.list("/v1/ledger/journal?limit=200", Transfer.class),
                operator.trialBalance(),
                names,
                run(List.of("reconcile")),
                Service.inner().stream()
                        .flatMap(
                                service -> poison.parkedAt(service).stream().map(parked -> service.id() + " " + parked))
                        .toList(),
                recorder.unexcused(stack.deaths()),
                follower.finish(),
                register(logs.size(), watcher));
    }

    /** Clients go round a gateway that is deaf for good, so each is asked by itself, for answers that come through Kafka. */
    Stream<String> deafGateways() {
        return stack.addresses().gateways().stream()
                .filter(url -> {
                    Api alone = operator.through(new Transport(List.of(url), TIME_TO_SETTLE));
                    return !Stream.generate(() -> ApiRequest.post(
                                    "/v1/games/" + UUID.randomUUID() + "/void", Map.of("note", "probe")))
                            .limit(PROBES_A_GATEWAY)
                            .allMatch(call -> alone.send(call).code().equals("not-found"));
                })
                .map(url -> "the gateway at " + url + " no longer answers commands");
    }

    private Stream<ConsumerRecord<String, String>> read(Topic topic) {
        return brokers.read(topic, Long.MAX_VALUE).stream().filter(record -> !poison.isJunk(record));
    }

    private static Stream<DiceEvent.Rolled> roll(ConsumerRecord<String, String> record) {
        String type =
                new String(record.headers().lastHeader(Envelope.TYPE_HEADER).value(), UTF_8);
        return new Envelope(record.topic(), record.key(), type, record.value()).open()
                        instanceof DiceEvent.Rolled rolled
                ? Stream.of(rolled)
                : Stream.empty();
    }

    private RegisterState register(int games, CheckpointWatcher watcher) {
        Waiting.until(
                TIME_TO_SETTLE,
                () -> watcher.served().stream().anyMatch(checkpoint -> checkpoint.size() >= 2L * games));
        List<Checkpoint> served = watcher.served();
        Path state = stack.home().path().resolve("audit");
        List<String> command = new ArrayList<>(List.of("audit", "--all", "--state=" + state));
        stack.notary().ifPresent(url -> command.add("--notary=" + url));
        FinalState.CommandRun audited = run(command);
        long size = SignedCheckpoint.parse(operator.send(ApiRequest.get("/v1/register/checkpoint"))
                        .orThrow()
                        .body())
                .checkpoint()
                .size();
        List<RegisterEntry> entries = new ArrayList<>();
        while (entries.size() < size) {
            Tile tile = Tile.in(size, Tile.ENTRIES, entries.size() / Tile.FULL);
            try {
                GatewayReader.at(stack.addresses().gateways().get(0), null, new PrintWriter(Writer.nullWriter()))
                        .read("/v1/register/tile/" + tile.path(), Tile.MAX_BYTES, tile::entriesIn)
                        .forEach(entry -> entries.add(RegisterEntry.parse(entry)));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        return new RegisterState(served, entries, audited);
    }

    private FinalState.CommandRun run(List<String> command) {
        var output = new StringWriter();
        var writer = new PrintWriter(output);
        int exitCode = Main.commandLine()
                .setOut(writer)
                .setErr(writer)
                .execute(Stream.concat(
                                command.stream(),
                                Stream.of(
                                        "--url=" + stack.addresses().gateways().get(0),
                                        "--key-file=" + stack.home().path().resolve("auditor.key")))
                        .toArray(String[]::new));
        return new FinalState.CommandRun(exitCode, output.toString());
    }
}
