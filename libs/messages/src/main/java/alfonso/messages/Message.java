package alfonso.messages;

import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Something that travels on a topic. Delivery is at least once, and in order only within one topic and key. */
public sealed interface Message
        permits LobbyEvent,
                LedgerEvent,
                DiceEvent,
                GameCommand,
                Tick,
                Logged,
                GameUpdate,
                GameReminder,
                RegisterProposal,
                LedgerQuery,
                RowImage,
                Notice,
                StaffEvent,
                FeedEntry {

    @Nullable
    UUID key();
}
