package alfonso.system.recovery;

import static alfonso.system.fixtures.Checks.eventually;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import alfonso.client.Api;
import alfonso.client.ApiRequest;
import alfonso.local.postgres.Superuser;
import alfonso.local.process.DataFolder;
import alfonso.local.stack.Project;
import alfonso.local.stack.Service;
import alfonso.messages.Envelope;
import alfonso.messages.LedgerEvent;
import alfonso.messages.access.IdempotencyClaim;
import alfonso.messages.access.StaffRole;
import alfonso.messages.money.Transfer;
import alfonso.system.fixtures.Member;
import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.serialization.StringSerializer;
import org.awaitility.Awaitility;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Each store is put back or lost in mid-play, on a stack that holds nothing else. */
@Tag("long")
class RecoveryIT {

    private static final Pattern BLOCK = Pattern.compile("(?s)```sh\n(.*?)```");
    private static final AtomicLong MAX_STAKES = new AtomicLong(1000);

    private static OwnStack stack;

    @BeforeAll
    static void start() {
        stack = new OwnStack();
        awaitNoMoreTicks();
    }

    @AfterAll
    static void stop() {
        stack.close();
    }

    @AfterEach
    void theBooksAgreeAndNothingIsHeldOrParked() {
        stack.assertRegisterGoesOn();
        stack.reconcile().assertExit(0);
        assertThat(stack.operator().list("/v1/holds", JsonNode.class)).isEmpty();
        assertThat(Service.inner())
                .allMatch(service -> stack.sql(service).number("select count(*) from parked_messages") == 0);
    }

    @ParameterizedTest
    @ValueSource(strings = {"lobby", "rules", "dice", "ledger", "backoffice", "lobby rules dice ledger backoffice"})
    void databasesArePutBackUnderRunningServices(String names) {
        Runnable putBack = copy(names.split(" "));
        Answers answers = answers();
        putBack.run();
        answers.assertKept();
    }

    @Test
    void everyDatabaseIsPutBackUnderStoppedServices() {
        Runnable putBack = copy("lobby", "rules", "dice", "ledger", "backoffice");
        Answers answers = answers();
        stack.whileStopped(putBack);
        answers.assertKept();
    }

    @Test
    void kafkaIsLostAndThenPostgresqlToo() {
        Answers throughBoth = answers();
        Answers throughOne = new Answers(stack.operator(), MAX_STAKES.get());
        stack.lose("kafka-1");
        throughOne.assertKept();
        stack.lose("postgres");
        throughBoth.assertKept();
    }

    @Test
    void theManualsBackupIsRestoredUnderARunningStackAndThenWithNothingElseLeft() throws Exception {
        List<String> blocks = BLOCK.matcher(Files.readString(Project.root().resolve("docs/backup-and-keys.md")))
                .results()
                .map(block -> block.group(1))
                .toList();
        Answers atTheBackup = answers();
        shell(blocks.get(0));
        Answers later = answers();
        shell(blocks.get(1));
        later.assertKept();
        stack.auditHouse().assertExit(0);

        stack.close();
        DataFolder.delete(stack.data());
        shell(blocks.get(2).replace("./alfonso up", ""));
        stack.start();
        atTheBackup.assertCalledOff();
        assertThat(stack.auditHouse().assertExit(1).out())
                .containsPattern("the register's key was .* and is now alfonso/\\w+/restored-");
    }

    @Test
    void aMemberWhomBothStoresHaveForgottenCannotAct() {
        Runnable putBack = copy("backoffice");
        Member forgotten = Member.of(stack.operator(), StaffRole.CASHIER);

        stack.get().process("kafka-1").kill();
        putBack.run();
        stack.lose("kafka-1");

        eventually(() -> assertThat(
                        forgotten.api().sendOnce(ApiRequest.get("/v1/me")).body())
                .contains("Kafka has lost this member"));
        answers().assertKept();
    }

    /** Its id would outlive a lost Kafka, and fence the producer that the new one gives the same id. */
    @Test
    void theGatewaysProducerHasNoId() throws Exception {
        try (Admin admin = Admin.create(Map.<String, Object>of(
                "bootstrap.servers", stack.get().addresses().bootstrapServers()))) {
            TopicPartition ticked = new TopicPartition("game-commands", 0);
            assertThat(admin.describeProducers(List.of(ticked))
                            .partitionResult(ticked)
                            .get()
                            .activeProducers())
                    .isEmpty();
        }
    }

    /** As when a stack has served from empty stores before its backup was put back. */
    @Test
    void aDepositFromAnotherHistoryIsBookedThoughItsPositionIsTaken() throws Exception {
        Api operator = stack.operator();
        String player = operator.putPlayer("p-" + UUID.randomUUID(), "Player").id();
        Transfer first = operator.send(
                        ApiRequest.post("/v1/players/" + player + "/deposits", Map.of("currency", "EUR", "amount", 5)))
                .as(Transfer.class);
        IdempotencyClaim claim = IdempotencyClaim.unique();
        Envelope other = Envelope.of(new LedgerEvent.TransferPosted(
                claim,
                new Transfer(
                        claim.id(),
                        first.position(),
                        first.kind(),
                        first.at(),
                        "EUR",
                        5,
                        player,
                        null,
                        null,
                        List.of(),
                        first.entries())));

        try (var producer = new KafkaProducer<>(
                Map.<String, Object>of(
                        "bootstrap.servers", stack.get().addresses().bootstrapServers()),
                new StringSerializer(),
                new StringSerializer())) {
            var record = new ProducerRecord<>(other.topic(), other.key(), other.payload());
            record.headers().add(Envelope.TYPE_HEADER, other.type().getBytes(UTF_8));
            producer.send(record).get();
        }

        eventually(
                () -> assertThat(operator.balances(player).get(0).available()).isEqualTo(10));
    }

    @Test
    void reconcileReportsAHoldThatNothingHasClaimed() {
        Answers answers = answers();
        String unclaimed = "update open_holds set confirmed_at = now() - interval '6 min', queried_at = ";
        stack.sql(Service.LEDGER).run(unclaimed + "now()");

        assertThat(stack.reconcile().assertExit(1).out())
                .contains("no table, ticket, tournament or running game has claimed it", "2 discrepancies");

        stack.sql(Service.LEDGER).run(unclaimed + "null");
        eventually(() -> stack.reconcile().assertExit(0));
        answers.assertKept();
    }

    /** A gateway with no game writes nothing. This is the one moment at which a stack has had none. */
    private static void awaitNoMoreTicks() {
        AtomicLong last = new AtomicLong(-1);
        Awaitility.await("an end to the ticks")
                .pollInterval(Duration.ofMillis(1500))
                .atMost(Duration.ofMinutes(1))
                .until(() -> {
                    long now = stack.sql(Service.RULES)
                            .number("select sum(next_offset) from inbox_positions where topic = 'game-commands'");
                    return last.getAndSet(now) == now && now > 0;
                });
    }

    private static Answers answers() {
        return new Answers(stack.operator(), MAX_STAKES.incrementAndGet());
    }

    private static Runnable copy(String... databases) {
        Superuser server = stack.get().superuser();
        Stream.of(databases).forEach(name -> server.copyDatabase(name, name + "_copy"));
        return () -> Stream.of(databases).forEach(name -> server.replaceDatabase(name, name + "_copy"));
    }

    /** The launcher takes its own folder for the project's, so only the data folder and the port are added. */
    private static void shell(String script) throws Exception {
        Path output = stack.folder().resolve("output");
        String adapted = script.replaceAll("\\./alfonso (backup|restore)", "./alfonso $1 --data .alfonso")
                .replace("./alfonso ", Project.root().resolve("alfonso") + " ")
                .replace("http://127.0.0.1:8080", stack.gateway().toString());
        var builder = new ProcessBuilder("bash", "-e", "-c", adapted)
                .directory(stack.folder().toFile())
                .redirectErrorStream(true)
                .redirectOutput(output.toFile());
        builder.environment().put("HOME", stack.folder().toString());
        Process bash = builder.start();
        try {
            assertThat(bash.waitFor(3, TimeUnit.MINUTES)).as("the script ends").isTrue();
            assertThat(bash.exitValue()).as(Files.readString(output)).isZero();
        } finally {
            bash.destroy();
        }
    }
}
