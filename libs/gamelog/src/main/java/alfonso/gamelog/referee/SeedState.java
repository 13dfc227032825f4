package alfonso.gamelog.referee;

import static alfonso.gamelog.referee.Refusal.Code.NOT_DUE;
import static alfonso.gamelog.referee.Refusal.Code.SEED_MISMATCH;
import static alfonso.gamelog.referee.Refusal.Code.SEED_NOT_AWAITED;

import alfonso.gamelog.crypto.Hash;
import alfonso.gamelog.crypto.Seed;
import alfonso.gamelog.dice.Dice;
import alfonso.gamelog.dice.ShareTrail;
import alfonso.gamelog.event.DiceCommitted;
import alfonso.gamelog.event.DiceRolled;
import alfonso.gamelog.event.Event;
import alfonso.gamelog.event.GameCreated;
import alfonso.gamelog.event.NotaryCommitted;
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
    record Committed(Hash commitment, Instant deadline, Optional<NotaryState> notary) {}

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
        NotaryCommitted notary = committed.notary();
        if (!committed.scheme().equals(notary == null ? Dice.SCHEME : Dice.NOTARY_SCHEME)) {
            return NOT_DUE.because("scheme must be %s, or %s with a notary".formatted(Dice.SCHEME, Dice.NOTARY_SCHEME));
        }
        if (notary != null && !notary.after().equals(committed.after())) {
            return NOT_DUE.because("notary.after is not this event's after");
        }
        if (!committed.after().equals(event.prev())) {
            return NOT_DUE.because("after is not the hash of game.created");
        }
        Instant deadline = event.at().plusSeconds(terms.turnSeconds());
        Optional<NotaryState> bound =
                Optional.ofNullable(notary).map(its -> new NotaryState(its.commitment(), ShareTrail.NONE));
        return Result.ok(with(new Committed(committed.commitment(), deadline, bound)));
    }

    Optional<NotaryState> notary() {
        return server.flatMap(Committed::notary);
    }

    Result<SeedState, Refusal> roll(DiceRolled rolled) {
        if (notary().isEmpty()) {
            return Result.ok(this);
        }
        if (rolled.share() == null) {
            return NOT_DUE.because("share is missing, and this game has a notary");
        }
        Committed committed = server.orElseThrow();
        return Result.ok(with(new Committed(
                committed.commitment(), committed.deadline(), notary().map(state -> state.after(rolled)))));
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

    private SeedState with(Committed committed) {
        return new SeedState(terms, Optional.of(committed), bySeat, mix);
    }
}
