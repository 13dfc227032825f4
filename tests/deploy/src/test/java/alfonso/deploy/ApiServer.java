package alfonso.deploy;

import alfonso.local.process.ChildProcess;
import alfonso.local.process.DataFolder;
import alfonso.local.process.Ports;
import alfonso.local.process.Program;
import alfonso.local.process.SecretFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** A real kube-apiserver on etcd, on loopback. It checks and stores objects, and runs no pod. */
final class ApiServer implements AutoCloseable {

    private final DataFolder home = DataFolder.temporary();
    private final int port = Ports.free();
    private final String token = SecretFile.randomHex();
    private final List<ChildProcess> children = new ArrayList<>();

    void start() throws IOException {
        int etcdPort = Ports.free();
        String etcd = "http://127.0.0.1:" + etcdPort;
        String peer = "http://127.0.0.1:" + Ports.free();
        List<String> etcdCommand = List.of(
                "etcd",
                "--data-dir=" + home.folder("etcd"),
                "--listen-client-urls=" + etcd,
                "--advertise-client-urls=" + etcd,
                "--listen-peer-urls=" + peer,
                "--initial-advertise-peer-urls=" + peer,
                "--initial-cluster=default=" + peer);
        start(new Program("etcd", etcdCommand, Map.of(), () -> Ports.answers(etcdPort)));

        Identity identity = Identity.create(home.folder("identity"));
        Path tokens = Files.writeString(home.path().resolve("tokens"), token + ",admin,1,system:masters\n");
        List<String> command = List.of(
                "kube-apiserver",
                "--etcd-servers=" + etcd,
                "--bind-address=127.0.0.1",
                "--advertise-address=127.0.0.1",
                "--secure-port=" + port,
                "--endpoint-reconciler-type=none",
                "--tls-cert-file=" + identity.certificate(),
                "--tls-private-key-file=" + identity.key(),
                "--token-auth-file=" + tokens,
                "--service-cluster-ip-range=10.96.0.0/24",
                "--service-account-issuer=alfonso",
                "--service-account-key-file=" + identity.key(),
                "--service-account-signing-key-file=" + identity.key());
        start(new Program(
                "kube-apiserver",
                command,
                Map.of(),
                () -> Ports.answers(port) && kubectl("", "get", "--raw=/readyz").status() == 0));
    }

    ShellCommand kubectl(String input, String... arguments) {
        var command = new ArrayList<>(List.of(
                "kubectl",
                "--kubeconfig=/dev/null",
                "--cache-dir=" + home.folder("cache"),
                "--server=https://127.0.0.1:" + port,
                "--certificate-authority="
                        + Identity.in(home.folder("identity")).certificate(),
                "--token=" + token));
        command.addAll(List.of(arguments));
        return ShellCommand.of(command, Map.of(), input);
    }

    @Override
    public void close() {
        children.forEach(ChildProcess::kill);
        home.close();
    }

    private void start(Program program) {
        var child = new ChildProcess(home, program);
        children.add(child);
        child.start();
    }
}
