package alfonso.messages;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;

import alfonso.gamelog.event.DiceCommitted;
import alfonso.gamelog.event.DiceRequested;
import alfonso.gamelog.event.DiceRevealed;
import alfonso.gamelog.event.DiceRolled;
import alfonso.gamelog.event.GameCreated;
import alfonso.gamelog.event.GameEnded;
import alfonso.gamelog.event.GameSettled;
import alfonso.gamelog.event.PlayerActed;
import alfonso.gamelog.event.SeedRevealed;
import alfonso.gamelog.event.StakesPaid;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The name under which a kind of message travels. Names are stored for good, so they never follow a class's. */
public record MessageType(Topic topic, String name, Class<? extends Message> form) {

    private static final List<MessageType> OF_ONE_TOPIC = List.of(
            new MessageType(Topic.LOBBY_EVENTS, "hold.wanted", LobbyEvent.HoldWanted.class),
            new MessageType(Topic.LOBBY_EVENTS, "hold.unwanted", LobbyEvent.HoldUnwanted.class),
            new MessageType(Topic.LOBBY_EVENTS, "hold.kept", LobbyEvent.HoldKept.class),
            new MessageType(Topic.LOBBY_EVENTS, "table.invited", LobbyEvent.Invited.class),
            new MessageType(Topic.LOBBY_EVENTS, "table.filled", LobbyEvent.TableFilled.class),
            new MessageType(Topic.LOBBY_EVENTS, LobbyEvent.TableStarted.TYPE, LobbyEvent.TableStarted.class),
            new MessageType(Topic.LOBBY_EVENTS, "tournament.filled", LobbyEvent.TournamentFilled.class),
            new MessageType(Topic.LOBBY_EVENTS, "tournament.ended", LobbyEvent.TournamentEnded.class),
            new MessageType(Topic.LOBBY_EVENTS, "tournament.changed", LobbyEvent.TournamentChanged.class),
            new MessageType(Topic.LEDGER_EVENTS, "hold.placed", LedgerEvent.HoldPlaced.class),
            new MessageType(Topic.LEDGER_EVENTS, "hold.refused", LedgerEvent.HoldRefused.class),
            new MessageType(Topic.LEDGER_EVENTS, "hold.released", LedgerEvent.HoldReleased.class),
            new MessageType(Topic.LEDGER_EVENTS, "transfer.posted", LedgerEvent.TransferPosted.class),
            new MessageType(Topic.LEDGER_EVENTS, "transfer.refused", LedgerEvent.TransferRefused.class),
            new MessageType(Topic.LEDGER_EVENTS, GameSettled.TYPE, LedgerEvent.Settled.class),
            new MessageType(Topic.LEDGER_EVENTS, "settlement.signed", LedgerEvent.SettlementSigned.class),
            new MessageType(Topic.LEDGER_EVENTS, "settlement.booked", LedgerEvent.SettlementBooked.class),
            new MessageType(Topic.LEDGER_EVENTS, "table.funded", LedgerEvent.TableFunded.class),
            new MessageType(Topic.LEDGER_EVENTS, "table.unfunded", LedgerEvent.TableUnfunded.class),
            new MessageType(Topic.LEDGER_EVENTS, "tournament.funded", LedgerEvent.TournamentFunded.class),
            new MessageType(Topic.LEDGER_EVENTS, "tournament.paid", LedgerEvent.TournamentPaid.class),
            new MessageType(Topic.LEDGER_EVENTS, "tournament.unpaid", LedgerEvent.TournamentUnpaid.class),
            new MessageType(Topic.LEDGER_EVENTS, "limits.set", LedgerEvent.LimitsSet.class),
            new MessageType(Topic.LEDGER_EVENTS, "closure.set", LedgerEvent.ClosureSet.class),
            new MessageType(Topic.LEDGER_EVENTS, "player.excluded", LedgerEvent.Excluded.class),
            new MessageType(Topic.LEDGER_QUERIES, "hold.queried", LedgerQuery.HoldQueried.class),
            new MessageType(Topic.LEDGER_QUERIES, "game.queried", LedgerQuery.GameQueried.class),
            new MessageType(Topic.GAME_REMINDERS, "game.waiting", GameReminder.class),
            new MessageType(Topic.REGISTER_ENTRIES, "entries.proposed", RegisterProposal.class),
            new MessageType(Topic.LOBBY_STATE, "row.changed", RowImage.class),
            new MessageType(Topic.BACKOFFICE_STATE, "row.changed", RowImage.class),
            new MessageType(Topic.BACKOFFICE_STATE, "feed.appended", FeedEntry.class),
            new MessageType(Topic.STAFF_MEMBERS, "staff.added", StaffEvent.Added.class),
            new MessageType(Topic.STAFF_MEMBERS, "staff.removed", StaffEvent.Removed.class),
            new MessageType(Topic.DICE_EVENTS, DiceCommitted.TYPE, DiceEvent.Committed.class),
            new MessageType(Topic.DICE_EVENTS, DiceRolled.TYPE, DiceEvent.Rolled.class),
            new MessageType(Topic.DICE_EVENTS, DiceRevealed.TYPE, DiceEvent.Revealed.class),
            new MessageType(Topic.GAME_COMMANDS, "command.act", GameCommand.Act.class),
            new MessageType(Topic.GAME_COMMANDS, "command.seed", GameCommand.RevealSeed.class),
            new MessageType(Topic.GAME_COMMANDS, "command.void", GameCommand.VoidGame.class),
            new MessageType(Topic.GAME_COMMANDS, "clock.ticked", Tick.class),
            new MessageType(Topic.GAME_UPDATES, "game.advanced", GameUpdate.Advanced.class),
            new MessageType(Topic.GAME_UPDATES, "command.stored", GameUpdate.Stored.class),
            new MessageType(Topic.GAME_UPDATES, "command.refused", GameUpdate.Refused.class),
            new MessageType(Topic.GAME_UPDATES, "deadline.moved", GameUpdate.DeadlineMoved.class),
            logged(GameCreated.TYPE),
            logged(DiceCommitted.TYPE),
            logged(SeedRevealed.TYPE),
            logged(PlayerActed.TYPE),
            logged(DiceRequested.TYPE),
            logged(DiceRolled.TYPE),
            logged(StakesPaid.TYPE),
            logged(GameEnded.TYPE),
            logged(DiceRevealed.TYPE),
            logged(GameSettled.TYPE));

    public static final List<MessageType> ALL = Stream.concat(
                    OF_ONE_TOPIC.stream(),
                    Stream.of(Topic.values())
                            .filter(Topic::carriesNotices)
                            .flatMap(topic -> Stream.of(
                                    new MessageType(topic, "staff.acted", Notice.StaffActed.class),
                                    new MessageType(topic, "event.reported", Notice.EventReported.class))))
            .toList();

    private static final Map<String, List<MessageType>> BY_NAME = ALL.stream().collect(groupingBy(MessageType::name));
    private static final Map<Class<?>, List<MessageType>> BY_FORM = ALL.stream().collect(groupingBy(MessageType::form));

    public static Optional<MessageType> find(String topic, String name) {
        for (MessageType type : BY_NAME.getOrDefault(name, List.of())) {
            if (type.topic.id().equals(topic)) {
                return Optional.of(type);
            }
        }
        return Optional.empty();
    }

    public static MessageType of(Message message) {
        if (message instanceof Logged logged) {
            return logged(logged.event().type());
        }
        MessageType first = requireNonNull(BY_FORM.get(message.getClass())).get(0);
        return message instanceof Notice notice
                ? new MessageType(Topic.noticesOf(notice.service()), first.name, first.form)
                : first;
    }

    private static MessageType logged(String name) {
        return new MessageType(Topic.GAME_EVENTS, name, Logged.class);
    }
}
