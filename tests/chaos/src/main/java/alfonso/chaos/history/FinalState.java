package alfonso.chaos.history;

import alfonso.client.Bodies;
import alfonso.gamelog.event.Event;
import alfonso.gamelog.json.BadEventException;
import alfonso.gamelog.signing.KeySet;
import alfonso.messages.DiceEvent;
import alfonso.messages.money.Transfer;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;

/**
 * The system once play is over, as an outsider can read it.
 *
 * @param logs every listed game's lines, as the gateway serves them
 * @param published the lines in {@code game-events}, repeats and all
 * @param rolls the rolls in {@code dice-events}, repeats and all
 * @param names by player, for those that the lobby knows
 * @param parked the messages that still wait for an operator
 * @param deaths the processes that ended without being told to
 */
public record FinalState(
        KeySet keys,
        Map<UUID, List<String>> logs,
        Map<UUID, List<String>> published,
        List<DiceEvent.Rolled> rolls,
        List<Transfer> journal,
        List<Bodies.TrialBalance> trialBalance,
        Map<String, String> names,
        CommandRun reconciled,
        List<String> parked,
        List<String> deaths,
        FeedState feeds,
        RegisterState register) {

    /** What one of the auditor's commands made of it. */
    public record CommandRun(int exitCode, String output) {}

    /** The events of all logs. A line that cannot be read is the audit's to report. */
    public Stream<Event> events() {
        return logs.values().stream().flatMap(List::stream).flatMap(FinalState::readable);
    }

    private static Stream<Event> readable(String line) {
        try {
            return Stream.of(Event.parse(line));
        } catch (BadEventException unreadable) {
            return Stream.empty();
        }
    }
}
