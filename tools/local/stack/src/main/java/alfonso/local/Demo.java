package alfonso.local;

import static java.util.Objects.requireNonNull;

import alfonso.cli.replay.Narrator;
import alfonso.client.Api;
import alfonso.client.ApiRequest;
import alfonso.client.Bodies;
import alfonso.client.GameSession;
import alfonso.client.NewTable;
import alfonso.client.PlayerSession;
import alfonso.gamelog.audit.Audit;
import alfonso.gamelog.audit.Verdict;
import alfonso.gamelog.event.Event;
import alfonso.gamelog.io.LogSource;
import alfonso.gamelog.referee.GameDocument;
import alfonso.gamelog.referee.Referee;
import alfonso.gamelog.register.Receipt;
import alfonso.gamelog.signing.KeySet;
import alfonso.games.Setup;
import alfonso.local.process.Waiting;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** One game between guests, played through a gateway and told as it goes. */
public final class Demo {
    private static final List<String> NAMES =
            List.of("Alfonso", "Violante", "Sancho", "Beatriz", "Fernando", "Leonor", "Pedro", "Berenguela");
    private static final String PLAY_MONEY = "MRV";
    private static final long STAKE = 10;
    private static final int TURN_SECONDS = 300;

    private final Api anyone;
    private final PrintWriter out;
    private final Map<String, String> names = new LinkedHashMap<>();
    private final Narrator narrator;
    private @Nullable Referee told;

    public Demo(Api anyone, PrintWriter out) {
        this.anyone = anyone;
        this.out = out;
        narrator = new Narrator(out, id -> names.getOrDefault(id, id));
    }

    /** Plays the game, saves its log and the keys in a new folder under {@code parent}, and audits those files. */
    public Verdict run(Setup setup, Path parent) throws IOException {
        List<PlayerSession> guests =
                NAMES.stream().limit(setup.seats()).map(this::guest).toList();
        NewTable table = NewTable.of(setup.rules().id(), PLAY_MONEY, STAKE)
                .size(setup.seats())
                .options(setup.options().values())
                .turnSeconds(TURN_SECONDS);
        List<Long> before = guests.stream().map(Demo::available).toList();
        GameSession match = GameSession.seatWithSeeds(table, guests).revealSeeds();

        var choice = new Random();
        for (GameDocument game = match.awaitTurn(); game.result() == null; game = match.playTurn(game, choice)) {
            catchUp(match);
        }
        match.awaitClosed();
        narrator.drawBoard(catchUp(match));

        out.println("Balances in " + PLAY_MONEY + ", from the ledger:");
        for (int i = 0; i < guests.size(); i++) {
            long now = available(guests.get(i));
            out.printf("  %-10s %6d  %+d%n", NAMES.get(i), now, now - before.get(i));
        }
        String shortId = match.id().toString().substring(0, 8);
        return saveAndAudit(match, parent.resolve(setup.rules().id() + "-" + shortId));
    }

    private PlayerSession guest(String name) {
        PlayerSession guest = PlayerSession.guest(anyone, name);
        names.put(guest.id(), name);
        return guest;
    }

    private static long available(PlayerSession guest) {
        return guest.api().balances(guest.id()).stream()
                .mapToLong(Bodies.Balance::available)
                .sum();
    }

    /** Tells the events that are new. */
    private Referee catchUp(GameSession match) {
        for (Event event : anyone.eventsAfter(match.id(), told == null ? 0 : told.seq())) {
            told = told == null ? Referee.replay(List.of(event)) : told.after(event);
            narrator.tell(told);
        }
        return requireNonNull(told);
    }

    private Verdict saveAndAudit(GameSession match, Path folder) throws IOException {
        Files.createDirectories(folder);
        Path log = Files.writeString(folder.resolve("game.jsonl"), anyone.log(match.id()));
        Path keys = save("/v1/keys", folder.resolve("keys.json"));
        Path registerKey = save("/v1/register/key", folder.resolve("register.key"));
        Path receipt = Files.writeString(folder.resolve("receipt.txt"), closingReceipt(match.id()));
        try (var saved = Files.newInputStream(keys)) {
            Verdict verdict = new Audit(KeySet.read(saved)).check(LogSource.of(log));
            out.printf("%nThe audit finds the log %s. To check it yourself:%n", verdict.describe());
            out.printf("  ./alfonso audit %s --keys %s%n", shown(log), shown(keys));
            out.printf(
                    "And that it is the one in the register:%n  ./alfonso audit %s --keys %s --receipt %s --register-key %s%n",
                    shown(log), shown(keys), shown(receipt), shown(registerKey));
            return verdict;
        }
    }

    private Path save(String route, Path file) throws IOException {
        return Files.writeString(
                file, anyone.send(ApiRequest.get(route)).orThrow().body());
    }

    /** The register is a second or so behind the log. */
    private String closingReceipt(UUID game) {
        ApiRequest call = ApiRequest.get("/v1/games/" + game + "/receipt");
        Waiting.until(
                Duration.ofMinutes(1),
                () -> Optional.of(anyone.send(call))
                        .filter(answer -> answer.succeeded()
                                && Receipt.parse(answer.body()).entry().closes())
                        .isPresent());
        return anyone.send(call).orThrow().body();
    }

    /** As it would be typed here: relative if it lies below, and quoted if a shell would misread it. */
    private static String shown(Path file) {
        Path here = Path.of("").toAbsolutePath();
        String path = (file.startsWith(here) ? here.relativize(file) : file).toString();
        return path.matches("[\\w./-]+") ? path : "'" + path.replace("'", "'\\''") + "'";
    }
}
