package alfonso.deploy;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** A key and a self-signed certificate for a server on 127.0.0.1, as PEM files. */
record Identity(Path key, Path certificate) {

    static Identity in(Path folder) {
        return new Identity(folder.resolve("server.key"), folder.resolve("server.crt"));
    }

    static Identity create(Path folder) {
        Identity identity = in(folder);
        var command = new ArrayList<>(List.of(
                "openssl req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN=test -addext subjectAltName=IP:127.0.0.1"
                        .split(" ")));
        command.addAll(List.of("-keyout", identity.key.toString(), "-out", identity.certificate.toString()));
        ShellCommand.of(command, Map.of(), "").orFail();
        return identity;
    }
}
