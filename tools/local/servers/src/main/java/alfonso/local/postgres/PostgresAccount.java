package alfonso.local.postgres;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.UserPrincipal;
import java.nio.file.attribute.UserPrincipalNotFoundException;
import java.util.ArrayList;
import java.util.List;

/**
 * Who runs PostgreSQL. It refuses to run as root, so under root it runs as the owner of its folder, which is given to
 * {@code postgres} or {@code nobody}. That account may be unable to reach the folder by its path (under /root, say), so
 * root opens the folder first and hands it down as a file descriptor.
 */
record PostgresAccount(Path folder) {
    static final boolean UNDER_ROOT = "root".equals(System.getProperty("user.name"));

    private static final String AS_OWNER = """
            exec 9<"$1" && owner=$(stat -c %u "$1") && shift && cd / &&
            exec setpriv --reuid="$owner" --regid="$(id -g "$owner")" --clear-groups "$@"
            """;

    /** Makes sure that the account owns the folder, and that file or tree in it. */
    void own(Path tree) throws IOException {
        if (!UNDER_ROOT) {
            return;
        }
        if (Files.getOwner(folder).getName().equals("root")) {
            Files.setOwner(folder, unprivileged());
        }
        UserPrincipal account = Files.getOwner(folder);
        try (var paths = Files.walk(tree)) {
            for (Path path : paths.toList()) {
                if (!Files.getOwner(path).equals(account)) {
                    Files.setOwner(path, account);
                }
            }
        }
    }

    /** The path by which the account reaches something in the folder. */
    String pathTo(Path inFolder) {
        return UNDER_ROOT ? "/proc/self/fd/9/" + folder.relativize(inFolder) : inFolder.toString();
    }

    List<String> command(Path program, String... arguments) {
        var command = new ArrayList<String>();
        if (UNDER_ROOT) {
            command.addAll(List.of("sh", "-c", AS_OWNER, "postgres", folder.toString()));
        }
        command.add(program.toString());
        command.addAll(List.of(arguments));
        return command;
    }

    private UserPrincipal unprivileged() throws IOException {
        var accounts = folder.getFileSystem().getUserPrincipalLookupService();
        try {
            return accounts.lookupPrincipalByName("postgres");
        } catch (UserPrincipalNotFoundException e) {
            return accounts.lookupPrincipalByName("nobody");
        }
    }
}
