package alfonso.bench.turns;

import alfonso.local.postgres.DatabaseLogin;
import alfonso.local.process.ChildProcess;
import alfonso.local.process.CommandLines;
import alfonso.local.stack.Service;
import alfonso.local.stack.Stack;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What a stack has used of the machine so far. Processes are named as their service is, and the load is "load". */
public record ResourceUsage(Map<String, Duration> cpu, long databaseBytes, long kafkaBytes) {
    static ResourceUsage of(Stack stack) {
        Map<String, Duration> cpu = new LinkedHashMap<>();
        stack.processes()
                .forEach(child -> cpu.put(
                        nameOf(child), family(child).map(ResourceUsage::cpuOf).reduce(Duration.ZERO, Duration::plus)));
        cpu.put("load", cpuOf(ProcessHandle.current()));
        long databaseBytes = Service.inner().stream()
                .mapToLong(service -> sizeOf(stack.addresses().databaseOf(service)))
                .sum();
        return new ResourceUsage(
                cpu, databaseBytes, segmentBytes(stack.home().path().resolve("kafka-1")));
    }

    /** Resident memory. Of PostgreSQL's processes only the largest counts, as each includes the shared buffers. */
    static Map<String, Long> residentMebibytes(Stack stack) {
        Map<String, Long> resident = new LinkedHashMap<>();
        for (ChildProcess child : stack.processes()) {
            String ids =
                    family(child).map(process -> String.valueOf(process.pid())).collect(Collectors.joining(","));
            long kibibytes = CommandLines.run("ps", List.of("ps", "-o", "rss=", "-p", ids))
                    .lines()
                    .mapToLong(line -> Long.parseLong(line.strip()))
                    .max()
                    .orElseThrow();
            resident.put(nameOf(child), kibibytes >> 10);
        }
        return resident;
    }

    ResourceUsage since(ResourceUsage earlier) {
        Map<String, Duration> spent = new LinkedHashMap<>(cpu);
        earlier.cpu.forEach((name, before) -> spent.merge(name, before, Duration::minus));
        return new ResourceUsage(spent, databaseBytes - earlier.databaseBytes, kafkaBytes - earlier.kafkaBytes);
    }

    private static String nameOf(ChildProcess child) {
        return child.name().replaceFirst("-1$", "");
    }

    private static Stream<ProcessHandle> family(ChildProcess child) {
        return Stream.concat(Stream.of(child.handle()), child.handle().descendants());
    }

    private static Duration cpuOf(ProcessHandle process) {
        return process.info().totalCpuDuration().orElse(Duration.ZERO);
    }

    private static long sizeOf(DatabaseLogin database) {
        try (var connection = database.connect();
                var sql = connection.createStatement();
                var size = sql.executeQuery("select pg_database_size(current_database())")) {
            size.next();
            return size.getLong(1);
        } catch (SQLException e) {
            throw new IllegalStateException("Cannot read the size of " + database, e);
        }
    }

    /** Kafka's index files are made at their full size beforehand, so only the segments tell what was written. */
    private static long segmentBytes(Path broker) {
        try (Stream<Path> files = Files.walk(broker)) {
            return files.filter(file -> file.toString().endsWith(".log"))
                    .mapToLong(file -> file.toFile().length())
                    .sum();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
