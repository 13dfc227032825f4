package alfonso.gamelog.referee;

import static alfonso.gamelog.referee.Refusal.Code.NOT_DUE;
import static alfonso.gamelog.referee.Refusal.Code.SEED_MISMATCH;
import static alfonso.gamelog.referee.Refusal.Code.SEED_NOT_AWAITED;

import alfonso.gamelog.crypto.Hash;
import alfonso.gamelog.crypto.Seed;
import alfonso.gamelog.dice.Dice;
import alfonso.gamelog.event.DiceCommitted;
import alfonso.gamelog.event.Event;
import alfonso.gamelog.event.GameCreated;
import alfonso.gamelog.event.SeedRevealed;
import alfonso.games.Result;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** The commitments behind a game's dice, and the players' seeds that have come, with their mix. */
record SeedState(GameCreated terms, Optional<Committed> server, List<Optional<Seed>> bySeat, Hash mix) {

    /** The server's commitment, and by when the players must answer it. */
    record Committed(Hash commitment, Instant deadline) {}

    static SeedState none(GameCreated terms) {
        List<Optional<Seed>> seeds = Collections.nCopies(terms.seats().size(), Optional.empty());
        return new SeedState(terms, Optional.empty(), seeds, Dice.mix(seeds));
    }

    /** No seed is asked for until the server is bound to its own. */
    List<Integer> awaited() {
        return complete()
                ? List.of()
                : IntStream.range(0, bySeat.size()).filter(this::awaits).boxed().toList();
    }

    boolean complete() {
        for (int seat = 0; seat < bySeat.size(); seat++) {
            if (awaits(seat)) {
                return false;
            }
        }
        return server.isPresent();
    }

    Optional<Instant> deadline() {
        return complete() ? Optional.empty() : server.map(Committed::deadline);
    }

    Result<SeedState, Refusal> commit(DiceCommitted committed, Event event) {
        if (server.isPresent()) {
            return NOT_DUE.because("the dice are already committed");
        }
        if (!committed.scheme().equals(Dice.SCHEME)) {
            return NOT_DUE.because("scheme must be " + Dice.SCHEME);
        }
        if (!committed.after().equals(event.prev())) {
            return NOT_DUE.because("after is not the hash of game.created");
        }
        Instant deadline = event.at().plusSeconds(terms.turnSeconds());
        return Result.ok(
                new SeedState(terms, Optional.of(new Committed(committed.commitment(), deadline)), bySeat, mix));
    }

    Result<SeedState, Refusal> reveal(SeedRevealed revealed) {
        int seat = revealed.seat();
        if (server.isEmpty()) {
            return SEED_NOT_AWAITED.because("no seed is awaited until the dice are committed");
        }
        if (seat < 0 || seat >= bySeat.size() || terms.seats().get(seat).commitment() == null) {
            return SEED_NOT_AWAITED.because("seat " + seat + " made no commitment");
        }
        if (!awaits(seat)) {
            return SEED_NOT_AWAITED.because("seat " + seat + " has already revealed its seed");
        }
        if (!revealed.seed().commitment().equals(terms.seats().get(seat).commitment())) {
            return SEED_MISMATCH.because("the SHA-256 of seed is not the commitment of seat " + seat);
        }
        List<Optional<Seed>> seeds = new ArrayList<>(bySeat);
        seeds.set(seat, Optional.of(revealed.seed()));
        return Result.ok(new SeedState(terms, server, List.copyOf(seeds), Dice.mix(seeds)));
    }

    private boolean awaits(int seat) {
        return server.isPresent()
                && terms.seats().get(seat).commitment() != null
                && bySeat.get(seat).isEmpty();
    }
}
