package alfonso.browser;

import alfonso.gamelog.audit.Audit;
import alfonso.gamelog.audit.Verdict;
import alfonso.gamelog.crypto.Jwk;
import alfonso.gamelog.event.Actor;
import alfonso.gamelog.event.DiceRevealed;
import alfonso.gamelog.event.DiceRolled;
import alfonso.gamelog.event.Event;
import alfonso.gamelog.event.EventData;
import alfonso.gamelog.event.GameCreated;
import alfonso.gamelog.event.GameEnded;
import alfonso.gamelog.event.GameSettled;
import alfonso.gamelog.event.PlayerActed;
import alfonso.gamelog.event.SeedRevealed;
import alfonso.gamelog.event.Signed;
import alfonso.gamelog.io.LogReader;
import alfonso.gamelog.io.LogSource;
import alfonso.gamelog.json.UnreadableException;
import alfonso.gamelog.referee.Referee;
import alfonso.gamelog.referee.Status;
import alfonso.gamelog.register.NoteText;
import alfonso.gamelog.register.Receipt;
import alfonso.gamelog.register.RegisterEntry;
import alfonso.gamelog.register.VerifierKey;
import alfonso.gamelog.signing.KeySet;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntConsumer;

/** An audit's verdict, with what the events that passed have shown, for a page to put into words. */
final class Report {

    private final ObjectNode json = JsonNodeFactory.instance.objectNode();
    private final ArrayNode rolls = json.putArray("rolls");
    private final ArrayNode hashes = json.putArray("hashes");
    private final ObjectNode seeds = json.putObject("seeds");
    private final List<RegisterEntry> entries = new ArrayList<>();
    private int signatures;
    private int actions;
    private int timeouts;

    private Report() {}

    static ObjectNode of(byte[] log, byte[] keys, String receipt, String registerKey, IntConsumer progress) {
        Report report = new Report();
        KeySet keySet;
        try {
            keySet = KeySet.read(new ByteArrayInputStream(keys));
        } catch (IOException unreadable) {
            return report.json
                    .put("verdict", "unreadable")
                    .put("keysProblem", UnreadableException.describe(unreadable));
        }
        LogSource source = () -> new ByteArrayInputStream(log);
        Verdict verdict = new Audit(keySet).check(source, referee -> {
            report.note(referee);
            progress.accept((int) referee.seq());
        });
        report.conclude(verdict, source, keySet);
        if (!receipt.isBlank() && !report.entries.isEmpty()) {
            report.check(receipt, registerKey);
        }
        return report.json;
    }

    private void note(Referee referee) {
        Event event = referee.lastEvent();
        EventData data = event.data();
        hashes.add(event.hash().hex());
        if (data instanceof Signed signed) {
            signatures += signed.notary() == null ? 1 : 2;
        }
        if (data instanceof GameCreated terms) {
            entries.add(RegisterEntry.opening(event));
            ObjectNode shown = json.putObject("terms")
                    .put("rules", terms.setup().orElseThrow().rules().title())
                    .put("currency", terms.currency())
                    .put("buyIn", terms.buyIn());
            ArrayNode seats = shown.putArray("seats");
            terms.seats()
                    .forEach(seat ->
                            seats.addObject().put("player", seat.player()).put("bot", seat.isBot()));
        } else if (data instanceof SeedRevealed revealed) {
            seeds.put(String.valueOf(revealed.seat()), revealed.seed().hex());
        } else if (data instanceof PlayerActed acted) {
            actions++;
            timeouts += acted.by() == Actor.CLOCK ? 1 : 0;
        } else if (data instanceof DiceRolled rolled) {
            ObjectNode roll = rolls.addObject().put("seq", event.seq()).put("index", rolled.index());
            rolled.sides().forEach(roll.putArray("sides")::add);
            rolled.values().forEach(roll.putArray("values")::add);
            Optional.ofNullable(rolled.share()).ifPresent(share -> roll.put("share", share.hex()));
        } else if (data instanceof GameEnded ended) {
            json.put("reason", ended.reason());
        } else if (data instanceof DiceRevealed revealed) {
            json.put("serverSeed", revealed.serverSeed().hex());
        } else if (data instanceof GameSettled settled) {
            settled.paid().forEach(json.put("rake", settled.rake()).putArray("paid")::add);
        }
        json.put("hasNotary", referee.hasNotary());
        if (referee.status() == Status.CLOSED) {
            entries.add(RegisterEntry.closing(event, referee.result().orElseThrow()));
        }
    }

    private void conclude(Verdict verdict, LogSource log, KeySet keys) {
        json.put("verdict", verdict.kind().toString())
                .put("signatures", signatures)
                .put("actions", actions)
                .put("timeouts", timeouts);
        Optional.ofNullable(verdict.game()).ifPresent(game -> json.put("game", game));
        Optional.ofNullable(verdict.problem()).ifPresent(problem -> json.put("problem", problem));
        keys.keys().stream().map(Jwk::kid).forEach(json.putArray("keyIds")::add);
        Long position = verdict.seq();
        if (position != null) {
            json.put("seq", position).set("event", eventAt(position, log));
        }
    }

    private static JsonNode eventAt(long position, LogSource log) {
        try (LogReader reader = new LogReader(log)) {
            for (long skipped = 1; skipped < position; skipped++) {
                reader.next();
            }
            return reader.next().orElseThrow().json();
        } catch (IOException impossible) {
            throw new UncheckedIOException("the audit has read this log", impossible);
        }
    }

    private void check(String text, String registerKey) {
        ObjectNode outcome = json.putObject("receipt");
        try {
            Receipt receipt = Receipt.parse(NoteText.asSigned(text));
            VerifierKey key = VerifierKey.parse(NoteText.asSigned(registerKey), VerifierKey.Kind.REGISTER);
            Optional<String> problem = receipt.problemUnder(key)
                    .or(() -> entries.contains(receipt.entry())
                            ? Optional.empty()
                            : Optional.of("the log is not the one that its entry names"));
            problem.ifPresent(why -> outcome.put("problem", why));
            outcome.put("verdict", problem.isPresent() ? "invalid" : "valid")
                    .put("register", key.name())
                    .put("closes", receipt.entry().closes())
                    .put("index", receipt.index())
                    .put("size", receipt.signed().checkpoint().size());
        } catch (IllegalArgumentException malformed) {
            outcome.put("verdict", "unreadable").put("problem", malformed.getMessage());
        }
    }
}
