package alfonso.client;

import static java.util.Objects.requireNonNull;

import alfonso.gamelog.audit.Audit;
import alfonso.gamelog.audit.Verdict;
import alfonso.gamelog.crypto.Seed;
import alfonso.gamelog.event.Event;
import alfonso.gamelog.io.LogSource;
import alfonso.gamelog.referee.GameDocument;
import alfonso.gamelog.referee.Status;
import alfonso.gamelog.signing.KeySet;
import alfonso.games.Actions;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.UUID;
import java.util.function.Predicate;

/** One game, played through the API by some contestants who know nothing of its rules. */
public final class GameSession {

    private static final long FIRST_PAUSE_MILLIS = 20;
    private static final long LONGEST_PAUSE_MILLIS = 250;
    private static final Duration LONGEST_STANDSTILL = Duration.ofSeconds(90);

    private final UUID id;
    private final List<PlayerSession> contestants;
    private final Map<PlayerSession, Seed> seeds;
    private final Api spectator;

    private GameSession(UUID id, List<PlayerSession> contestants, Map<PlayerSession, Seed> seeds) {
        this.id = id;
        this.contestants = List.copyOf(contestants);
        this.seeds = seeds;
        spectator = contestants.get(0).api();
    }

    /** The first contestant opens the table, and the others fill it. */
    public static GameSession seat(NewTable table, List<PlayerSession> contestants) {
        UUID id = contestants.get(0).api().open(table).id();
        contestants.stream().skip(1).forEach(contestant -> contestant.api().sit(id));
        return new GameSession(id, contestants, Map.of());
    }

    /** The same, with each committing to a new seed. Play waits for {@link #revealSeeds}. */
    public static GameSession seatWithSeeds(NewTable table, List<PlayerSession> contestants) {
        var seeds = new LinkedHashMap<PlayerSession, Seed>();
        UUID id = null;
        for (PlayerSession contestant : contestants) {
            Seed seed = Seed.random();
            seeds.put(contestant, seed);
            Api api = contestant.api();
            id = (id == null ? api.open(table.commitment(seed.commitment())) : api.sit(id, seed.commitment())).id();
        }
        return new GameSession(requireNonNull(id), contestants, seeds);
    }

    /** A game at which the contestants already sit. */
    public static GameSession resume(UUID id, List<PlayerSession> contestants) {
        return new GameSession(id, contestants, Map.of());
    }

    public UUID id() {
        return id;
    }

    public GameDocument game() {
        return spectator.game(id);
    }

    public List<Event> events() {
        return spectator.eventsAfter(id, 0);
    }

    public Seed seedOf(PlayerSession contestant) {
        return requireNonNull(seeds.get(contestant), "no seed was committed");
    }

    /** Empty for a seat that is not one of the contestants', such as a bot's. */
    public Optional<PlayerSession> at(GameDocument game, int seat) {
        String player = game.seats().get(seat).player();
        return contestants.stream()
                .filter(contestant -> contestant.id().equals(player))
                .findFirst();
    }

    /** Waits for the server's commitment; then each contestant checks the log, and only then reveals. */
    public GameSession revealSeeds() {
        await(game -> game.seq() >= 2);
        List<Event> log = events();
        KeySet keys = spectator.keys();
        seeds.forEach((contestant, seed) -> {
            SeedCheck.problemWith(id, log, keys, contestant.id(), seed).ifPresent(problem -> {
                throw new IllegalStateException(contestant.id() + " keeps the seed secret: " + problem);
            });
            contestant.api().reveal(id, seed);
        });
        return this;
    }

    /** Waits until it is a contestant's turn, or the game has ended. */
    public GameDocument awaitTurn() {
        return await(this::needsNoWaiting);
    }

    /** Plays one action, chosen at random among the legal ones, and returns as {@link #awaitTurn} does. */
    public GameDocument playTurn(GameDocument game, Random choice) {
        GameDocument.Turn turn = requireNonNull(game.turn(), "it is nobody's turn");
        String action = turn.actions().get(choice.nextInt(turn.actions().size()));
        try {
            GameDocument after = at(game, turn.seat())
                    .orElseThrow()
                    .api()
                    .act(id, action, game.seq())
                    .game();
            return needsNoWaiting(after) ? after : awaitTurn();
        } catch (RefusedException refused) {
            if (!CheckedGame.OVERTAKEN.contains(refused.answer().code())) {
                throw refused;
            }
            return awaitTurn();
        }
    }

    /** Plays that many actions, or fewer if the game ends. */
    public GameDocument play(int actions, Random choice) {
        GameDocument game = awaitTurn();
        for (int played = 0; played < actions && game.result() == null; played++) {
            game = playTurn(game, choice);
        }
        return game;
    }

    /** Plays to the end, and waits until the game is settled and its server seed is out. */
    public GameDocument playOut(Random choice) {
        play(Integer.MAX_VALUE, choice);
        return awaitClosed();
    }

    public GameDocument awaitClosed() {
        return await(game -> game.status() == Status.CLOSED);
    }

    /** Waits for as long as the game keeps moving, and looks ever less often, since each look is work for the platform. */
    public GameDocument await(Predicate<GameDocument> condition) {
        long seq = 0;
        long pause = FIRST_PAUSE_MILLIS;
        long lastMoved = System.nanoTime();
        for (GameDocument game = game(); ; game = game()) {
            if (condition.test(game)) {
                return game;
            }
            if (game.seq() > seq) {
                seq = game.seq();
                lastMoved = System.nanoTime();
            } else if (System.nanoTime() - lastMoved > LONGEST_STANDSTILL.toNanos()) {
                throw new IllegalStateException("Game %s is %s, and has stood at event %d for %d s"
                        .formatted(id, game.status(), seq, LONGEST_STANDSTILL.toSeconds()));
            }
            Pause.of(Duration.ofMillis(pause));
            pause = Math.min(pause * 3 / 2, LONGEST_PAUSE_MILLIS);
        }
    }

    public Verdict audit() {
        return new Audit(spectator.keys()).check(LogSource.of(spectator.log(id)));
    }

    private boolean needsNoWaiting(GameDocument game) {
        GameDocument.Turn turn = game.turn();
        if (turn == null) {
            return game.result() != null;
        }
        boolean automatic = game.autoRoll() && turn.actions().contains(Actions.ROLL);
        return !automatic && at(game, turn.seat()).isPresent();
    }
}
