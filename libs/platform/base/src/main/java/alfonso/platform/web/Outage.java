package alfonso.platform.web;

import jakarta.transaction.RollbackException;
import jakarta.transaction.SystemException;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jboss.logging.Logger;

/** Tells a failure that waiting will cure from one that the input caused. */
public final class Outage {

    /** The SQLSTATE classes that blame the data: a repeat, a bad value, a constraint, a limit, a trigger's objection. */
    private static final Set<String> BAD_DATA = Set.of("21", "22", "23", "54", "P0");

    /** For work that is repeated on a timetable, which an outage merely puts off. */
    public static void passOver(RuntimeException failure, Logger log) {
        if (explains(failure)) {
            log.debugf("A sweep met an outage: %s", describe(failure));
        } else {
            log.error("A sweep failed", failure);
        }
    }

    private Outage() {}

    /** Any trouble with the database counts unless it blames the data: in doubt, retrying loses nothing. */
    public static boolean explains(Throwable failure) {
        List<Throwable> causes = causes(failure);
        return causes.stream().anyMatch(Outage::concernsDatabase)
                && causes.stream().noneMatch(Outage::blamesData);
    }

    public static String describe(Throwable failure) {
        List<Throwable> causes = causes(failure);
        return causes.stream()
                .filter(SQLException.class::isInstance)
                .findFirst()
                .orElse(failure)
                .toString();
    }

    private static boolean concernsDatabase(Throwable cause) {
        return cause instanceof SQLException
                || cause instanceof RollbackException
                || cause instanceof SystemException
                || cause instanceof CatchingUp;
    }

    private static boolean blamesData(Throwable cause) {
        return cause instanceof SQLException sql
                && sql.getSQLState() != null
                && BAD_DATA.stream().anyMatch(sql.getSQLState()::startsWith);
    }

    /** The transaction manager attaches the cause of a failed commit as a suppressed exception. */
    private static List<Throwable> causes(Throwable failure) {
        List<Throwable> causes = new ArrayList<>(List.of(failure));
        for (int i = 0; i < causes.size(); i++) {
            List<Throwable> next = new ArrayList<>(List.of(causes.get(i).getSuppressed()));
            next.add(causes.get(i).getCause());
            next.stream()
                    .filter(cause -> cause != null && !causes.contains(cause))
                    .forEach(causes::add);
        }
        return causes;
    }
}
