package alfonso.local.stack;

import alfonso.local.postgres.DatabaseLogin;
import alfonso.local.process.CommandLines;
import alfonso.local.process.Program;
import java.net.URI;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The command line and the environment of each replica, but for its {@link Secrets}. */
public record ReplicaPrograms(StackSettings settings, StackAddresses addresses, Map<Service, URI> balancers) {
    private static final int HEAP_MEGABYTES = 256;
    private static final Map<String, String> DEFAULTS = Map.of(
            "ALFONSO_GUESTS_ENABLED",
            "true",
            "ALFONSO_RAKE_BPS",
            "0",
            "ALFONSO_WEBHOOK_ALLOWED_RANGES",
            "127.0.0.0/8,::1");

    /** Whether a variable is a secret or an address, which the stack sets for each service by itself. */
    public static boolean owns(String variable) {
        return variable.matches(
                "ALFONSO_((OPERATOR|AUDITOR|SIGNING|REGISTER)_KEY|(PUBLISHED|DICE|LEDGER)_KEYS|SERVICE_TOKEN|(TOKEN|WEBHOOK)_SECRET"
                        + "|MASTER_SECRETS|INSTANCE|(LOBBY|RULES|DICE|LEDGER|BACKOFFICE)_URL)");
    }

    Program programOf(Replica replica) {
        var arguments = new ArrayList<>(settings.jvmArguments());
        arguments.addAll(settings.serviceArguments());
        arguments.addAll(List.of("-jar", settings.jarOf(replica.service()).toString()));
        return new Program(
                replica.name(),
                CommandLines.java(HEAP_MEGABYTES, arguments),
                environmentOf(replica),
                replica::answersReady);
    }

    private Map<String, String> environmentOf(Replica replica) {
        Service service = replica.service();
        var environment = new HashMap<>(DEFAULTS);
        environment.putAll(settings.environmentOf(service));
        environment.put("ALFONSO_INSTANCE", replica.name());
        environment.put("KAFKA_BOOTSTRAP_SERVERS", addresses.bootstrapServers());
        environment.put("QUARKUS_HTTP_HOST", replica.url().getHost());
        environment.put("QUARKUS_HTTP_PORT", String.valueOf(replica.url().getPort()));
        environment.put("QUARKUS_MANAGEMENT_HOST", replica.managementUrl().getHost());
        environment.put(
                "QUARKUS_MANAGEMENT_PORT",
                String.valueOf(replica.managementUrl().getPort()));
        if (service == Service.GATEWAY) {
            // Where there is no balancer, the nth gateway calls the nth replica of each service.
            for (Service inner : Service.inner()) {
                List<Replica> targets = addresses.replicasOf(inner);
                if (targets.isEmpty()) {
                    continue;
                }
                Replica target = targets.get((replica.number() - 1) % targets.size());
                environment.put(
                        "ALFONSO_" + inner.name() + "_URL",
                        balancers.getOrDefault(inner, target.url()).toString());
            }
        } else {
            DatabaseLogin database = addresses.databaseOf(service);
            environment.put("QUARKUS_DATASOURCE_JDBC_URL", database.jdbcUrl());
            environment.put("QUARKUS_DATASOURCE_USERNAME", database.username());
            environment.put("QUARKUS_DATASOURCE_PASSWORD", database.password());
        }
        return environment;
    }
}
