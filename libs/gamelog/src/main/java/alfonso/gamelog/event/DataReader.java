package alfonso.gamelog.event;

import alfonso.gamelog.crypto.Hash;
import alfonso.gamelog.json.Member;
import alfonso.games.Payment;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Reads an event's data. It passes over the members that it does not know.
 *
 * @param withNotary whether the game's scheme has the notary's members
 * @param withOurs whether to read the members that only Alfonso's services write
 */
record DataReader(boolean withNotary, boolean withOurs) {

    /** Empty for a type that no event has. */
    Optional<Function<Member, EventData>> of(String type) {
        return Optional.ofNullable(
                switch (type) {
                    case GameCreated.TYPE -> this::created;
                    case DiceCommitted.TYPE -> this::committed;
                    case SeedRevealed.TYPE ->
                        data -> new SeedRevealed(
                                data.get("seat").integer(), data.get("seed").seed());
                    case PlayerActed.TYPE -> DataReader::acted;
                    case DiceRequested.TYPE ->
                        data -> new DiceRequested(data.get("index").number(), integers(data, "sides"));
                    case DiceRolled.TYPE -> this::rolled;
                    case StakesPaid.TYPE -> data -> new StakesPaid(objects(data, "payments", DataReader::payment));
                    case GameEnded.TYPE -> DataReader::ended;
                    case DiceRevealed.TYPE -> this::revealed;
                    case GameSettled.TYPE -> DataReader::settled;
                    default -> null;
                });
    }

    private GameCreated created(Member data) {
        return new GameCreated(
                data.get("format").integer(),
                data.get("rules").text(),
                data.get("rulesVersion").integer(),
                data.get("options").options(),
                data.get("currency").text(),
                data.get("stake").number(),
                data.get("rakeBps").integer(),
                data.get("turnSeconds").integer(),
                data.get("autoRoll").flag(),
                objects(data, "seats", this::seat),
                ours(data, "viewers", viewers -> viewers.list(Member::text)),
                ours(data, "creator", Member::text),
                ours(data, "tournament", whole -> whole.object(DataReader::tournament)));
    }

    private SeatEntry seat(Member seat) {
        return new SeatEntry(
                seat.get("player").text(),
                seat.optional("commitment", Member::hash),
                seat.optional("bot", Member::flag),
                ours(seat, "hold", hold -> hold.text(UUID::fromString)));
    }

    private static GameCreated.InTournament tournament(Member whole) {
        return new GameCreated.InTournament(
                whole.get("id").text(UUID::fromString),
                whole.get("currency").text(),
                whole.get("entrants").list(Member::text));
    }

    private DiceCommitted committed(Member data) {
        NotaryCommitted notary =
                notary(data, its -> new NotaryCommitted(its.get("commitment").hash(), after(its), key(its), sig(its)));
        return new DiceCommitted(
                data.get("scheme").text(), data.get("commitment").hash(), notary, after(data), key(data), sig(data));
    }

    private static PlayerActed acted(Member data) {
        return new PlayerActed(
                data.get("seat").integer(),
                data.get("action").text(),
                data.get("by").text(Actor::named));
    }

    private DiceRolled rolled(Member data) {
        return new DiceRolled(
                data.get("index").number(),
                integers(data, "sides"),
                integers(data, "values"),
                withNotary ? data.optional("share", Member::hash) : null,
                after(data),
                key(data),
                sig(data));
    }

    private static Payment payment(Member payment) {
        payment.only("from", "to", "stakes", "why");
        return new Payment(
                payment.get("from").integer(),
                payment.get("to").integer(),
                payment.get("stakes").integer(),
                payment.get("why").text());
    }

    private static GameEnded ended(Member data) {
        return new GameEnded(
                data.get("reason").text(),
                integers(data, "winners"),
                data.get("payouts").list(Member::number));
    }

    private DiceRevealed revealed(Member data) {
        NotaryRevealed notary = notary(
                data,
                its -> new NotaryRevealed(
                        its.get("seed").seed(),
                        its.get("rolls").number(),
                        its.get("trail").hash(),
                        after(its),
                        key(its),
                        sig(its)));
        return new DiceRevealed(data.get("serverSeed").seed(), notary, after(data), key(data), sig(data));
    }

    private static GameSettled settled(Member data) {
        return new GameSettled(
                data.get("paid").list(Member::number), data.get("rake").number(), after(data), key(data), sig(data));
    }

    private <T> @Nullable T ours(Member data, String name, Function<Member, T> reading) {
        return withOurs ? data.optional(name, reading) : null;
    }

    private <T> @Nullable T notary(Member data, Function<Member, T> reading) {
        return withNotary ? data.optional("notary", notary -> notary.object(reading)) : null;
    }

    private static <T> List<T> objects(Member data, String name, Function<Member, T> reading) {
        return data.get(name).list(item -> item.object(reading));
    }

    private static List<Integer> integers(Member data, String name) {
        return data.get(name).list(Member::integer);
    }

    private static Hash after(Member signed) {
        return signed.get("after").hash();
    }

    private static String key(Member signed) {
        return signed.get("key").text();
    }

    private static String sig(Member signed) {
        return signed.get("sig").text();
    }
}
