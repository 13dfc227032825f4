package alfonso.system.register;

import alfonso.client.Api;
import alfonso.client.ApiRequest;
import alfonso.gamelog.crypto.Hash;
import alfonso.gamelog.crypto.Seed;
import alfonso.gamelog.crypto.Signatory;
import alfonso.gamelog.dice.Dice;
import alfonso.gamelog.event.Actor;
import alfonso.gamelog.event.DiceRequested;
import alfonso.gamelog.event.Event;
import alfonso.gamelog.event.EventData;
import alfonso.gamelog.event.GameCreated;
import alfonso.gamelog.event.NotaryRevealed;
import alfonso.gamelog.event.PlayerActed;
import alfonso.gamelog.event.SeatEntry;
import alfonso.gamelog.event.Settlement;
import alfonso.gamelog.notary.NotaryAnswer;
import alfonso.gamelog.notary.NotaryQuestion;
import alfonso.gamelog.referee.Progress;
import alfonso.gamelog.referee.Referee;
import alfonso.gamelog.signing.Signer;
import alfonso.games.Setup;
import alfonso.games.catalogue.Catalogue;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;

/** A game of azar whose operator asks a real notary, honestly or not. No referee stops what it writes after the ending. */
final class ScriptedAzar {
    static final Signer DICE = new Signer(Signatory.DICE, new Seed("2".repeat(64)));
    static final Signer LEDGER = new Signer(Signatory.LEDGER, new Seed("3".repeat(64)));
    private static final Seed SERVER_SEED = new Seed("4".repeat(64));

    private final List<Event> log = new ArrayList<>();
    private final Map<Long, Hash> shares = new HashMap<>();
    private final UUID id;
    private final Api notary;
    private Referee referee;

    /** With a null {@code notary} it is played under the first scheme. */
    ScriptedAzar(UUID id, Instant start, Api notary) {
        this.id = id;
        this.notary = notary;
        Setup setup =
                Setup.of(Catalogue.find("azar").orElseThrow(), 2, Map.of()).orElseThrow();
        List<SeatEntry> seats = List.of(new SeatEntry("ana", null, null, null), new SeatEntry("bo", null, null, null));
        write(Referee.open(id, GameCreated.of(setup, "MRV", 10, 0, 30, false, seats, null), start));
        take(DICE.commit(
                id,
                SERVER_SEED.commitment(),
                ask(NotaryQuestion.Type.COMMIT, null, head())
                        .map(NotaryAnswer::committed)
                        .orElse(null),
                head()));
    }

    /** Gets the share of that roll for a request that it has made up. */
    ScriptedAzar lookAhead(long roll) {
        shares.put(
                roll,
                ask(NotaryQuestion.Type.SHARE, roll, Hash.of("made up " + roll))
                        .orElseThrow()
                        .share());
        return this;
    }

    ScriptedAzar askForTheSeed() {
        ask(NotaryQuestion.Type.REVEAL, null, Hash.of("made up"));
        return this;
    }

    ScriptedAzar voidAfterLooking() {
        ask(NotaryQuestion.Type.SHARE, 0L, head());
        return cancel();
    }

    ScriptedAzar cancel() {
        write(referee.cancel(Instant.EPOCH).orElseThrow());
        return this;
    }

    ScriptedAzar playOut() {
        while (referee.result().isEmpty()) {
            if (referee.lastEvent().data() instanceof DiceRequested request) {
                Hash share = shares.computeIfAbsent(
                        request.index(),
                        roll -> ask(NotaryQuestion.Type.SHARE, roll, head())
                                .map(NotaryAnswer::share)
                                .orElse(null));
                List<Integer> values =
                        Dice.roll(SERVER_SEED, id, referee.mix(), share, request.index(), request.sides());
                take(DICE.roll(id, request.index(), request.sides(), values, share, head()));
            } else {
                take(new PlayerActed(referee.turn().orElseThrow().seat(), "roll", Actor.PLAYER));
            }
        }
        return this;
    }

    List<Event> close() {
        Hash ending = head();
        take(LEDGER.settle(
                id, Settlement.of(10, 0, referee.result().orElseThrow().payouts()), ending));
        NotaryRevealed its = ask(NotaryQuestion.Type.REVEAL, null, ending)
                .map(NotaryAnswer::revealed)
                .orElse(null);
        log.add(Event.sealed(
                id, referee.seq() + 1, referee.lastEvent().at(), DICE.reveal(id, SERVER_SEED, its, ending), head()));
        return log;
    }

    List<Event> log() {
        return log;
    }

    private Optional<NotaryAnswer> ask(NotaryQuestion.Type type, Long roll, Hash after) {
        ApiRequest call = ApiRequest.post(
                NotaryQuestion.PATH, new NotaryQuestion.Batch(List.of(new NotaryQuestion(type, id, roll, after))));
        return Optional.ofNullable(notary)
                .map(api ->
                        api.send(call).as(NotaryAnswer.Batch.class).answers().get(0));
    }

    private Hash head() {
        return referee.lastEvent().hash();
    }

    private void take(EventData input) {
        write(referee.accept(input, Instant.EPOCH).orElseThrow());
    }

    private void write(Progress progress) {
        referee = progress.referee();
        log.addAll(progress.events());
    }
}
