package alfonso.gamelog;

import alfonso.games.Catalogue;
import alfonso.games.Result;
import alfonso.games.Rules;
import alfonso.games.Setup;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** An honest table for tests: a referee, its log, both signing services, and a clock that moves only when told. */
public final class Table {

    public static final UUID GAME = UUID.fromString("0b6f7c1e-3a52-4d90-8e17-c4a9d2f35b68");
    public static final Instant START = Instant.parse("2026-03-01T09:00:00Z");
    public static final Seed SERVER_SEED = seed("server");
    public static final Signer DICE = new Signer(Signatory.DICE, seed("dice key"));
    public static final Signer LEDGER = new Signer(Signatory.LEDGER, seed("ledger key"));
    public static final KeySet KEYS = new KeySet(List.of(DICE.publicKey(), LEDGER.publicKey()));
    public static final int TURN_SECONDS = 30;

    private final List<Event> log = new ArrayList<>();
    private Referee referee;
    private Instant now = START;

    /**
     * A stake is 100 and the rake 2.5%. {@code seats} has a letter for each: {@code s} for a player who commits a seed,
     * {@code p} for one who does not, and {@code b} for a bot.
     */
    public Table(String rules, Map<String, ?> options, String seats, boolean autoRoll) {
        this(Catalogue.find(rules).orElseThrow(), options, seats, autoRoll);
    }

    public Table(Rules rules, Map<String, ?> options, String seats, boolean autoRoll) {
        Setup setup = Setup.of(rules, seats.length(), options).orElseThrow();
        List<SeatEntry> entries = IntStream.range(0, seats.length())
                .mapToObj(seat -> entry(seat, seats.charAt(seat)))
                .toList();
        GameCreated terms = GameCreated.of(setup, "MRV", 100, 250, TURN_SECONDS, autoRoll, entries, null);
        Progress opened = Referee.open(GAME, terms, now);
        referee = opened.referee();
        log.addAll(opened.events());
    }

    public static Table escaques() {
        return new Table("escaques", Map.of("rounds", 2), "sppsppp", false);
    }

    public static Table chess() {
        return new Table("welschschach", Map.of(), "sp", false);
    }

    public static Seed seed(Object label) {
        return new Seed(Hash.of("seed of " + label).hex());
    }

    public Referee referee() {
        return referee;
    }

    public List<Event> log() {
        return List.copyOf(log);
    }

    public String text() {
        return log.stream().map(event -> event.toJson() + "\n").collect(Collectors.joining());
    }

    public Instant now() {
        return now;
    }

    public int seatToAct() {
        return referee.turn().orElseThrow().seat();
    }

    public Table waitMillis(long millis) {
        now = now.plusMillis(millis);
        return this;
    }

    public Table take(EventData input) {
        return advance(referee.accept(input, now));
    }

    /** The code with which the input is refused; fails if it is taken. */
    public Refusal.Code refusalOf(EventData input) {
        return codeOf(referee.accept(input, now));
    }

    public static Refusal.Code codeOf(Result<Progress, Refusal> result) {
        return result.fold(
                progress -> {
                    throw new AssertionError("expected a refusal, but got " + progress.events());
                },
                Refusal::code);
    }

    public DiceCommitted commitment() {
        return DICE.commit(GAME, SERVER_SEED.commitment(), log.get(0).hash());
    }

    public DiceRolled nextRoll() {
        DiceRequested request = (DiceRequested) referee.lastEvent().data();
        List<Integer> values = Dice.roll(SERVER_SEED, GAME, referee.mix(), request.index(), request.sides());
        return DICE.roll(
                GAME,
                request.index(),
                request.sides(),
                values,
                referee.lastEvent().hash());
    }

    public Table commit() {
        return take(commitment());
    }

    public Table revealSeeds() {
        referee.awaitingSeeds().forEach(seat -> take(new SeedRevealed(seat, seed(seat))));
        return this;
    }

    /** Goes as far as the first turn. */
    public Table begin() {
        return commit().revealSeeds().answerRolls();
    }

    public Table act(int seat, String action, Actor by) {
        return take(new PlayerActed(seat, action, by)).answerRolls();
    }

    /** Waits for the deadline, and lets the clock act. */
    public Table timeOut() {
        now = referee.deadline().orElseThrow();
        return advance(referee.timeOut(now)).answerRolls();
    }

    public Table cancel() {
        return advance(referee.cancel(now));
    }

    /** Plays random legal actions until the game ends or {@code actions} have been played. */
    public Table play(Random random, int actions) {
        for (int played = 0; played < actions && referee.turn().isPresent(); played++) {
            List<String> legal = referee.turn().orElseThrow().actions();
            Actor by = referee.created().seats().get(seatToAct()).isBot() ? Actor.BOT : Actor.PLAYER;
            waitMillis(random.nextInt(2000)).act(seatToAct(), legal.get(random.nextInt(legal.size())), by);
        }
        return this;
    }

    /** Reveals and settles, having voided the game if it has not ended. */
    public Table close() {
        if (referee.result().isEmpty()) {
            cancel();
        }
        Hash ending = referee.lastEvent().hash();
        if (referee.awaitingClosers().contains(DiceRevealed.TYPE)) {
            take(DICE.reveal(GAME, SERVER_SEED, ending));
        }
        return take(LEDGER.settle(GAME, settlement(), ending));
    }

    public Settlement settlement() {
        return Settlement.of(
                referee.created().buyIn(),
                referee.created().rakeBps(),
                referee.result().orElseThrow().payouts());
    }

    private Table answerRolls() {
        while (referee.awaitsRoll()) {
            take(nextRoll());
        }
        return this;
    }

    private Table advance(Result<Progress, Refusal> result) {
        Progress progress = result.orElseThrow();
        referee = progress.referee();
        log.addAll(progress.events());
        return this;
    }

    private static SeatEntry entry(int seat, char kind) {
        return new SeatEntry("p" + seat, kind == 's' ? seed(seat).commitment() : null, kind == 'b' ? true : null, null);
    }
}
