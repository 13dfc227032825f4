package alfonso.system.api;

import alfonso.local.process.ChildProcess;
import alfonso.local.process.CommandLines;
import alfonso.local.process.Ports;
import alfonso.local.process.Program;
import alfonso.local.process.SecretFile;
import alfonso.local.stack.Project;
import alfonso.local.stack.Replica;
import alfonso.local.stack.Service;
import alfonso.system.fixtures.SharedStack;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** One more gateway in front of the shared stack, with settings of its own, and with its secrets in files. */
final class ExtraGateway implements AutoCloseable {
    final String tokenSecret = SecretFile.randomHex();

    private final Replica replica = new Replica(Service.GATEWAY, 0, newUrl(), newUrl());
    private final ChildProcess process;

    ExtraGateway(Path secrets, Map<String, String> settings) throws IOException {
        SharedStack stack = SharedStack.get();
        Files.writeString(
                secrets.resolve("ALFONSO_OPERATOR_KEY"), stack.secrets().operatorKey() + "\n");
        Files.writeString(
                secrets.resolve("ALFONSO_AUDITOR_KEY"), stack.secrets().auditorKey() + "\n");
        Files.writeString(
                secrets.resolve("ALFONSO_SERVICE_TOKEN"), stack.secrets().serviceToken() + "\n");
        Files.writeString(secrets.resolve("ALFONSO_TOKEN_SECRET"), tokenSecret + "\n");

        Map<String, String> environment = new HashMap<>(settings);
        environment.put("SMALLRYE_CONFIG_SOURCE_FILE_LOCATIONS", secrets.toString());
        environment.put("KAFKA_BOOTSTRAP_SERVERS", stack.addresses().bootstrapServers());
        environment.put("QUARKUS_HTTP_HOST", Ports.LOOPBACK);
        environment.put("QUARKUS_HTTP_PORT", String.valueOf(replica.url().getPort()));
        environment.put("QUARKUS_MANAGEMENT_HOST", Ports.LOOPBACK);
        environment.put(
                "QUARKUS_MANAGEMENT_PORT",
                String.valueOf(replica.managementUrl().getPort()));
        for (Service inner : Service.inner()) {
            environment.put(
                    "ALFONSO_" + inner.name() + "_URL",
                    stack.addresses().replicasOf(inner).get(0).url().toString());
        }
        Path jar = Project.root().resolve("gateway/target/quarkus-app/quarkus-run.jar");
        List<String> command = CommandLines.java(256, List.of("-jar", jar.toString()));
        process = new ChildProcess(
                stack.home(), new Program("gateway-extra", command, environment, replica::answersReady));
        process.start();
    }

    URI url() {
        return replica.url();
    }

    String log() throws IOException {
        return Files.readString(process.logFile());
    }

    @Override
    public void close() {
        process.stop();
    }

    private static URI newUrl() {
        return URI.create("http://" + Ports.LOOPBACK + ":" + Ports.free());
    }
}
