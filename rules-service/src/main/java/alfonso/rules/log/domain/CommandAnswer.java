package alfonso.rules.log.domain;

import alfonso.gamelog.event.DiceRequested;
import alfonso.gamelog.event.DiceRolled;
import alfonso.gamelog.event.Event;
import alfonso.gamelog.event.EventData;
import alfonso.gamelog.event.GameEnded;
import alfonso.gamelog.event.StakesPaid;
import java.util.List;

/** Which events of a log were the answer to a command. */
public final class CommandAnswer {

    private CommandAnswer() {}

    /** Given the log from the command's own event on: that one, and what it set off. */
    public static List<Event> in(List<Event> log) {
        int count = 1;
        while (count < log.size()
                && followsUnasked(log.get(count - 1).data(), log.get(count).data())) {
            count++;
        }
        return log.subList(0, count);
    }

    private static boolean followsUnasked(EventData before, EventData next) {
        if (next instanceof GameEnded ended) {
            return !ended.cancelled() || before instanceof DiceRequested;
        }
        return next instanceof DiceRequested || next instanceof DiceRolled || next instanceof StakesPaid;
    }
}
