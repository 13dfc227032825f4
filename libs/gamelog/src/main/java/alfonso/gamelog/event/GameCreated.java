package alfonso.gamelog.event;

import alfonso.games.Options;
import alfonso.games.Result;
import alfonso.games.Rules;
import alfonso.games.Setup;
import alfonso.games.catalogue.Catalogue;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * The terms of a game.
 *
 * @param stake the minor units in one stake
 * @param viewers who may see a private game; no part of the format, so an audit ignores it
 * @param creator who opened its table, where neither a seat nor {@code viewers} says so; no part of the format either
 * @param tournament the one that it belongs to; nor is that
 */
public record GameCreated(
        int format,
        String rules,
        int rulesVersion,
        Options options,
        String currency,
        long stake,
        int rakeBps,
        int turnSeconds,
        boolean autoRoll,
        List<SeatEntry> seats,
        @Nullable List<String> viewers,
        @Nullable String creator,
        @Nullable InTournament tournament)
        implements EventData {

    public static final String TYPE = "game.created";
    public static final int FORMAT = 1;
    public static final long MAX_STAKE = 1_000_000_000;
    public static final int MAX_RAKE_BPS = 10_000;
    public static final int MAX_TURN_SECONDS = 604_800;

    /** The {@code currency} of a tournament's games. Money's codes are in upper case, so no account can have it. */
    public static final String CHIPS = "chips";

    /** @param currency that of its fee, which with the {@code entrants} decides who may watch */
    public record InTournament(UUID id, String currency, List<String> entrants) {}

    public GameCreated {
        requireWithin("stake", stake, 1, MAX_STAKE);
        requireWithin("rakeBps", rakeBps, 0, MAX_RAKE_BPS);
        requireWithin("turnSeconds", turnSeconds, 1, MAX_TURN_SECONDS);
        if (seats.stream().map(SeatEntry::player).distinct().count() < seats.size()) {
            throw new IllegalArgumentException("seats must not hold a player twice");
        }
        seats = List.copyOf(seats);
        viewers = viewers == null ? null : List.copyOf(viewers);
    }

    public static GameCreated of(
            Setup setup,
            String currency,
            long stake,
            int rakeBps,
            int turnSeconds,
            boolean autoRoll,
            List<SeatEntry> seats,
            @Nullable List<String> viewers) {
        requireWithin("the number of seats", seats.size(), setup.seats(), setup.seats());
        Rules rules = setup.rules();
        return new GameCreated(
                FORMAT,
                rules.id(),
                rules.version(),
                setup.options(),
                currency,
                stake,
                rakeBps,
                turnSeconds,
                autoRoll,
                seats,
                viewers,
                null,
                null);
    }

    public GameCreated openedBy(String player) {
        return with(player, tournament);
    }

    public GameCreated partOf(InTournament whole) {
        return with(creator, whole);
    }

    /** Such a game has no holds, and its settlement moves no money. */
    public boolean playedForChips() {
        return currency.equals(CHIPS);
    }

    @Override
    public String type() {
        return TYPE;
    }

    /** What each seat puts in, in minor units. */
    public long buyIn() {
        return stake * Catalogue.find(rules, rulesVersion).orElseThrow().buyInStakes();
    }

    /** The game that these terms describe, or why they describe none. */
    public Result<Setup, String> setup() {
        return Catalogue.find(rules, rulesVersion)
                .then(found -> Setup.of(found, seats.size(), options.values()))
                .then(this::matching);
    }

    private GameCreated with(@Nullable String opener, @Nullable InTournament whole) {
        return new GameCreated(
                format,
                rules,
                rulesVersion,
                options,
                currency,
                stake,
                rakeBps,
                turnSeconds,
                autoRoll,
                seats,
                viewers,
                opener,
                whole);
    }

    private Result<Setup, String> matching(Setup setup) {
        if (format != FORMAT) {
            return Result.refused("format %d is unknown".formatted(format));
        }
        return setup.options().equals(options)
                ? Result.ok(setup)
                : Result.refused("options must have its defaults filled in: "
                        + setup.options().values());
    }

    private static void requireWithin(String name, long value, long min, long max) {
        if (value < min || value > max) {
            throw new IllegalArgumentException("%s must be from %d to %d, not %d".formatted(name, min, max, value));
        }
    }
}
