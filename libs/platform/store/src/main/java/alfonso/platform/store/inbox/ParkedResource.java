package alfonso.platform.store.inbox;

import static java.nio.charset.StandardCharsets.UTF_8;

import alfonso.messages.access.Caller;
import alfonso.messages.feeds.StaffAction;
import alfonso.messages.problems.ProblemException;
import alfonso.platform.store.notices.Notices;
import alfonso.platform.store.sql.Sql;
import alfonso.platform.store.transaction.Database;
import alfonso.platform.web.Outage;
import alfonso.platform.web.Page;
import alfonso.platform.web.Paging;
import alfonso.platform.web.Parameters;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.HeaderParam;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The operator's way to see parked messages, and to redeliver or discard them. */
@Path("/v1/services/{service}/parked")
public class ParkedResource {

    /** How many messages of the key went through, and the one that is still in the way, if any. */
    public record Outcome(int redelivered, ParkedMessage.@Nullable Summary stuck) {}

    private final Database database;
    private final Sql sql;
    private final OffsetStore offsets;
    private final MessageHandler handler;
    private final Notices notices;

    ParkedResource(Database database, Sql sql, OffsetStore offsets, MessageHandler handler, Notices notices) {
        this.database = database;
        this.sql = sql;
        this.offsets = offsets;
        this.handler = handler;
        this.notices = notices;
    }

    @GET
    public Page<ParkedMessage.Summary> list(@BeanParam Paging paging) {
        long after = paging.position().orElse(0);
        return database.read(() -> paging.page(
                sql.entities(
                        ParkedMessage.class,
                        "select id from parked_messages where id > ? order by id limit ?",
                        after,
                        paging.probeSize()),
                parked -> parked.id,
                ParkedMessage::summary));
    }

    /** Tries every parked message of this one's key again, in order. */
    @POST
    @Path("{id}/redelivery")
    public Outcome redeliver(@PathParam("id") String id, @HeaderParam(Caller.HEADER) Caller caller) {
        return drain(find(id), caller);
    }

    /** Drops this message for good, and redelivers those that it held up. */
    @DELETE
    @Path("{id}")
    public Outcome discard(@PathParam("id") String id, @HeaderParam(Caller.HEADER) Caller caller) {
        ParkedMessage message = find(id);
        database.run(transaction -> {
            if (!sql.values("delete from parked_messages where id = ? returning id", Long.class, message.id)
                    .isEmpty()) {
                notices.record(caller, actionOn(message, "parked.discarded"), transaction);
            }
        });
        return drain(message, caller);
    }

    private ParkedMessage find(String id) {
        long number = Parameters.number("id", id, 0, Long.MAX_VALUE).orElseThrow();
        return database.read(() -> ParkedMessage.<ParkedMessage>findByIdOptional(number))
                .orElseThrow(() -> ProblemException.notFound("parked message", id));
    }

    private Outcome drain(ParkedMessage member, Caller caller) {
        int redelivered = 0;
        try {
            while (redeliverFirst(member, caller)) {
                redelivered++;
            }
            return new Outcome(redelivered, null);
        } catch (RuntimeException failure) {
            if (Outage.explains(failure)) {
                throw failure;
            }
            Optional<ParkedMessage> stuck = database.change(transaction -> {
                Optional<ParkedMessage> first = member.firstOfItsKey(sql);
                first.ifPresent(
                        message -> message.reason = Outage.describe(failure).getBytes(UTF_8));
                return first;
            });
            return new Outcome(redelivered, stuck.map(ParkedMessage::summary).orElse(null));
        }
    }

    private boolean redeliverFirst(ParkedMessage member, Caller caller) {
        return database.change(transaction -> {
            // The consumer must not park a newer message behind one that is leaving, or act ahead of it.
            offsets.lock(List.of(member.delivery().source()));
            Optional<ParkedMessage> first = member.firstOfItsKey(sql);
            first.ifPresent(message -> {
                message.delete();
                handler.receive(List.of(message.delivery().open()), transaction);
                notices.record(caller, actionOn(message, "parked.redelivered"), transaction);
            });
            return first.isPresent();
        });
    }

    private static StaffAction actionOn(ParkedMessage message, String action) {
        return StaffAction.of(action, "%s:%d:%d".formatted(message.topic, message.partition, message.kafkaOffset));
    }
}
