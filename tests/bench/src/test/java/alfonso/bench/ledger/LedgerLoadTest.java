package alfonso.bench.ledger;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import alfonso.gamelog.event.GameCreated;
import alfonso.gamelog.event.GameEnded;
import alfonso.gamelog.event.Settlement;
import alfonso.messages.Envelope;
import alfonso.messages.LobbyEvent.HoldWanted;
import alfonso.messages.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.junit.jupiter.api.Test;

class LedgerLoadTest {
    private final ScriptedTable table = ScriptedTable.of("ana", "bea");
    private final List<List<Message>> batches = new ArrayList<>();

    @Test
    void aTablePaysTheRakeThatTheBooksAreCheckedFor() {
        var terms = (GameCreated) table.created().event().data();
        var result = (GameEnded) table.ended().event().data();

        assertThat(Settlement.of(terms.buyIn(), terms.rakeBps(), result.payouts()))
                .isEqualTo(new Settlement(List.of(0L, 2_000 - ScriptedTable.RAKE), ScriptedTable.RAKE));
    }

    @Test
    void aGameBeginsOnlyOnceEachOfItsHoldsIsPlacedHoweverOftenOneIsAnnounced() {
        Envelope first = event("hold.placed", table.holds().get(0));
        Envelope second = event("hold.placed", table.holds().get(1));
        Envelope settled = event("game.settled", table.id());
        var run = new LedgerLoad(List.of(table));

        run.transfersPerSecond(answering(List.of(List.of(first, first), List.of(second), List.of(settled, settled))));

        assertThat(batches)
                .containsExactly(
                        List.copyOf(table.holds()), List.of(), List.<Message>of(table.created(), table.ended()));
        assertThat(run.settlements()).containsExactly(settled);
    }

    @Test
    void aRefusedHoldIsNoTransfer() {
        LedgerLoad.Exchange ledger =
                answering(List.of(List.of(event("hold.refused", table.holds().get(0)))));

        assertThatThrownBy(() -> new LedgerLoad(List.of(table)).transfersPerSecond(ledger))
                .hasMessageContaining("the ledger answered hold.refused");
    }

    private LedgerLoad.Exchange answering(List<List<Envelope>> answers) {
        return records -> {
            batches.add(records.stream().map(LedgerLoadTest::open).toList());
            return answers.get(batches.size() - 1);
        };
    }

    private static Message open(ProducerRecord<String, String> record) {
        String type =
                new String(record.headers().lastHeader(Envelope.TYPE_HEADER).value(), UTF_8);
        return new Envelope(record.topic(), record.key(), type, record.value()).open();
    }

    private static Envelope event(String type, HoldWanted wanted) {
        return event(type, wanted.hold());
    }

    private static Envelope event(String type, UUID key) {
        return new Envelope("ledger-events", key.toString(), type, "{}");
    }
}
