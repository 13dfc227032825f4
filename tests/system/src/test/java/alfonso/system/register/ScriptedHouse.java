package alfonso.system.register;

import static java.nio.charset.StandardCharsets.UTF_8;

import alfonso.gamelog.crypto.Hash;
import alfonso.gamelog.crypto.Seed;
import alfonso.gamelog.event.DiceRevealed;
import alfonso.gamelog.event.Event;
import alfonso.gamelog.event.GameEnded;
import alfonso.gamelog.json.LogJson;
import alfonso.gamelog.register.Checkpoint;
import alfonso.gamelog.register.MerkleTree;
import alfonso.gamelog.register.NoteSigner;
import alfonso.gamelog.register.Receipt;
import alfonso.gamelog.register.RegisterEntry;
import alfonso.gamelog.register.SignedCheckpoint;
import alfonso.gamelog.register.Tile;
import alfonso.gamelog.register.TiledTree;
import alfonso.gamelog.register.VerifierKey;
import alfonso.gamelog.signing.KeySet;
import alfonso.local.process.Ports;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** An operator who holds every key but the notary's, and serves whatever a test makes of its games and its register. */
final class ScriptedHouse implements AutoCloseable {
    static final NoteSigner REGISTER = new NoteSigner(new Seed("1".repeat(64)));
    static final VerifierKey REGISTER_KEY = REGISTER.keyNamed("house.example", VerifierKey.Kind.REGISTER);

    final List<RegisterEntry> entries = new CopyOnWriteArrayList<>();
    final Map<UUID, List<Event>> logs = new ConcurrentHashMap<>();
    final List<String> asked = new CopyOnWriteArrayList<>();

    /** Changes an answer, given its path. */
    volatile BiFunction<String, byte[], byte[]> tampering = (path, body) -> body;

    private final HttpServer server;
    private final KeySet keys;

    ScriptedHouse(KeySet keys) throws IOException {
        this.keys = keys;
        server = HttpServer.create(new InetSocketAddress(Ports.LOOPBACK, 0), 0);
        server.createContext("/", call -> {
            try (call) {
                String path = call.getRequestURI().toString();
                asked.add(path);
                byte[] body = tampering.apply(path, answer(path));
                call.sendResponseHeaders(200, body.length == 0 ? -1 : body.length);
                call.getResponseBody().write(body);
            }
        });
        server.start();
    }

    String url() {
        return "http://" + Ports.LOOPBACK + ":" + server.getAddress().getPort();
    }

    /** Serves the log, and enters it. One that has its seed and its settlement is entered as closed. */
    UUID enter(List<Event> log) {
        Event last = log.get(log.size() - 1);
        logs.put(last.game(), log);
        entries.add(RegisterEntry.opening(log.get(0)));
        if (last.data() instanceof DiceRevealed) {
            log.stream()
                    .map(Event::data)
                    .filter(GameEnded.class::isInstance)
                    .forEach(ended -> entries.add(RegisterEntry.closing(last, (GameEnded) ended)));
        }
        return last.game();
    }

    SignedCheckpoint checkpoint() {
        return REGISTER.sign(new Checkpoint(
                REGISTER_KEY.name(), entries.size(), new TiledTree(entries.size(), this::hashes).root()));
    }

    Receipt receipt(int index) {
        return new Receipt(
                entries.get(index),
                index,
                new TiledTree(entries.size(), this::hashes).inclusionProof(index),
                checkpoint());
    }

    @Override
    public void close() {
        server.stop(0);
    }

    private byte[] answer(String path) {
        if (path.startsWith("/v1/register/tile/")) {
            Tile tile =
                    Tile.parse(path.substring("/v1/register/tile/".length())).orElseThrow();
            return tile.level() == Tile.ENTRIES
                    ? Tile.ofEntries(bytes(tile.first(), tile.width()))
                    : Tile.ofHashes(hashes(tile));
        }
        String text = switch (path) {
            case "/v1/keys" -> LogJson.write(keys);
            case "/v1/register/key" -> REGISTER_KEY + "\n";
            case "/v1/register/checkpoint" -> checkpoint().note();
            default ->
                Stream.of(path.substring("/v1/logs?games=".length()).split(","))
                        .flatMap(game -> logs.getOrDefault(UUID.fromString(game), List.of()).stream())
                        .map(event -> event.toJson() + "\n")
                        .collect(Collectors.joining());
        };
        return text.getBytes(UTF_8);
    }

    private List<Hash> hashes(Tile tile) {
        int leaves = 1 << (Tile.HEIGHT * tile.level());
        return LongStream.range(tile.first(), tile.first() + tile.width())
                .mapToObj(place -> MerkleTree.rootOf(bytes(place * leaves, leaves).stream()
                        .map(MerkleTree::leaf)
                        .toList()))
                .toList();
    }

    private List<byte[]> bytes(long first, int count) {
        return entries.stream()
                .skip(first)
                .limit(count)
                .map(RegisterEntry::bytes)
                .toList();
    }
}
