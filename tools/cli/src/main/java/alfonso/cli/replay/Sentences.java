package alfonso.cli.replay;

import alfonso.cli.terminal.Words;
import alfonso.gamelog.event.DiceCommitted;
import alfonso.gamelog.event.DiceRevealed;
import alfonso.gamelog.event.DiceRolled;
import alfonso.gamelog.event.Event;
import alfonso.gamelog.event.EventData;
import alfonso.gamelog.event.GameCreated;
import alfonso.gamelog.event.GameEnded;
import alfonso.gamelog.event.GameSettled;
import alfonso.gamelog.event.PlayerActed;
import alfonso.gamelog.event.SeedRevealed;
import alfonso.gamelog.event.StakesPaid;
import alfonso.games.Actions;
import alfonso.games.Payment;
import alfonso.games.catalogue.Catalogue;
import java.util.List;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Events in English. */
record Sentences(GameCreated terms, List<String> names) {

    /** A request gets none, since the roll that answers it says it all. */
    List<String> about(Event event) {
        EventData data = event.data();
        return switch (event.type()) {
            case GameCreated.TYPE -> opening(event.game());
            case DiceCommitted.TYPE -> commitments((DiceCommitted) data);
            case SeedRevealed.TYPE -> List.of(names.get(((SeedRevealed) data).seat()) + " reveals a seed");
            case PlayerActed.TYPE -> List.of(action((PlayerActed) data));
            case DiceRolled.TYPE -> List.of(roll((DiceRolled) data));
            case StakesPaid.TYPE ->
                ((StakesPaid) data).payments().stream().map(this::payment).toList();
            case GameEnded.TYPE -> ending((GameEnded) data);
            case DiceRevealed.TYPE -> seeds((DiceRevealed) data);
            case GameSettled.TYPE -> List.of(settlement((GameSettled) data));
            default -> List.of();
        };
    }

    private List<String> opening(UUID game) {
        String title = Catalogue.find(terms.rules(), terms.rulesVersion())
                .orElseThrow()
                .title();
        String options = terms.options().values().entrySet().stream()
                .map(option -> ", " + option.getKey() + " " + option.getValue())
                .collect(Collectors.joining());
        return List.of(
                "%s%s: game %s".formatted(title, options, game),
                "A stake is %d and the buy-in %d, in %s"
                        .formatted(
                                terms.stake(),
                                terms.buyIn(),
                                terms.tournament() == null
                                        ? "minor units of " + terms.currency()
                                        : "chips of tournament "
                                                + terms.tournament().id() + ", which are no money"),
                "Seated: " + String.join(", ", names));
    }

    private static List<String> commitments(DiceCommitted committed) {
        return Stream.concat(
                        Stream.of("The dice are committed: " + committed.commitment()),
                        Stream.ofNullable(committed.notary())
                                .map(notary -> "The notary holds their other half: " + notary.commitment()))
                .toList();
    }

    private static List<String> seeds(DiceRevealed revealed) {
        return Stream.concat(
                        Stream.of("The server seed was " + revealed.serverSeed().hex()),
                        Stream.ofNullable(revealed.notary())
                                .map(notary -> "The notary's was %s, and it gave %s"
                                        .formatted(notary.seed().hex(), Words.count(notary.rolls(), "share"))))
                .toList();
    }

    private String action(PlayerActed acted) {
        String deed = switch (acted.action()) {
            case Actions.ROLL -> "throws";
            case Actions.RESIGN -> "resigns";
            case Actions.DRAW -> "is willing to draw";
            default -> "plays " + acted.action();
        };
        String by = switch (acted.by()) {
            case PLAYER, BOT -> "";
            case AUTO -> " (automatically)";
            case CLOCK -> " (out of time)";
        };
        return names.get(acted.seat()) + " " + deed + by;
    }

    private static String roll(DiceRolled rolled) {
        String dice =
                rolled.sides().stream().map(sides -> "d" + sides).distinct().collect(Collectors.joining(", "));
        String faces = rolled.values().stream().map(String::valueOf).collect(Collectors.joining(" "));
        return "%s %s (%s)".formatted(rolled.values().size() == 1 ? "The die shows" : "The dice show", faces, dice);
    }

    private String payment(Payment payment) {
        return "%s pays %s %s (%s)"
                .formatted(
                        names.get(payment.from()),
                        names.get(payment.to()),
                        Words.count(payment.stakes(), "stake"),
                        payment.why());
    }

    private List<String> ending(GameEnded ended) {
        String winners = ended.winners().stream().map(names::get).collect(Collectors.joining(" and "));
        String outcome = ended.cancelled()
                ? "every buy-in goes back"
                : winners + (ended.winners().size() == 1 ? " wins" : " share the win");
        return List.of(
                "The game ends (%s): %s".formatted(ended.reason(), outcome), "Payouts: " + bySeat(ended.payouts()));
    }

    private String settlement(GameSettled settled) {
        return terms.playedForChips()
                ? "The ledger signs for the chips: " + bySeat(settled.paid())
                : "The ledger pays %s, and keeps %d as rake".formatted(bySeat(settled.paid()), settled.rake());
    }

    private String bySeat(List<Long> amounts) {
        return IntStream.range(0, amounts.size())
                .mapToObj(seat -> names.get(seat) + " " + amounts.get(seat))
                .collect(Collectors.joining(", "));
    }
}
