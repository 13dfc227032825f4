package alfonso.chaos.faults;

import alfonso.local.process.DataFolder;
import alfonso.local.stack.Project;
import alfonso.local.stack.Service;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** The builds that a stack runs, as a link for each service, so that one at a time can be switched to this checkout's. */
public record Installation(Path links) {

    /** The changelog's order. */
    static final List<Service> UPGRADE_ORDER =
            List.of(Service.BACKOFFICE, Service.DICE, Service.LEDGER, Service.RULES, Service.LOBBY, Service.GATEWAY);

    /** A service that the checkout lacks is this one's from the start. */
    public static Installation of(Path checkout, DataFolder home) {
        var installation = new Installation(home.folder("installed"));
        Stream.of(Service.values())
                .forEach(
                        service -> installation.link(service, service.isBuiltIn(checkout) ? checkout : Project.root()));
        return installation;
    }

    void upgrade(Service service) {
        link(service, Project.root());
    }

    private void link(Service service, Path checkout) {
        try {
            Files.deleteIfExists(links.resolve(service.module()));
            Files.createSymbolicLink(
                    links.resolve(service.module()), checkout.toAbsolutePath().resolve(service.module()));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
