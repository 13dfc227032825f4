package alfonso.cli.house;

import static java.nio.charset.StandardCharsets.UTF_8;

import alfonso.cli.input.GatewayReader;
import alfonso.cli.input.KeySource;
import alfonso.cli.terminal.ProgressDisplay;
import alfonso.cli.terminal.Terminal;
import alfonso.gamelog.crypto.Hash;
import alfonso.gamelog.crypto.Signatory;
import alfonso.gamelog.json.Binding;
import alfonso.gamelog.json.LogJson;
import alfonso.gamelog.notary.NotarisedGame;
import alfonso.gamelog.register.Checkpoint;
import alfonso.gamelog.register.MerkleTree;
import alfonso.gamelog.register.NoteText;
import alfonso.gamelog.register.SignedCheckpoint;
import alfonso.gamelog.register.Tile;
import alfonso.gamelog.register.VerifierKey;
import alfonso.gamelog.signing.KeySet;
import java.io.IOException;
import java.io.PrintWriter;
import java.net.URLEncoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Set;
import me.tongfei.progressbar.ProgressBar;
import org.apache.commons.io.file.PathUtils;
import org.jspecify.annotations.Nullable;

/** Brings a folder up to date with all but the logs. Nothing in it changes unless the new checkpoint is proved to extend its own. */
record HouseDownload(RegisterReader register, @Nullable GatewayReader notary, HouseFolder folder, PrintWriter err) {
    private static final int MAX_PAGE_BYTES = 1 << 20;

    void run() throws IOException, Finding.Fatal {
        folder.requireOwnOrEmpty();
        var incoming = new HouseFolder(Files.createTempDirectory("alfonso-"));
        try {
            download(incoming);
            Files.createDirectories(folder.registerKey().getParent());
            for (Path outdated : List.of(folder.notaryKeys(), folder.notaryGames(), folder.notaryCheckpoint())) {
                Files.deleteIfExists(outdated);
            }
            String checkpoint = Files.readString(incoming.checkpoint());
            Files.delete(incoming.checkpoint());
            PathUtils.copyDirectory(incoming.path(), folder.path(), StandardCopyOption.REPLACE_EXISTING);
            // Last, so that it never names a tile that the folder lacks.
            HouseFolder.write(folder.checkpoint(), checkpoint);
        } finally {
            PathUtils.deleteDirectory(incoming.path());
        }
    }

    /** The notary is read first, so the register must have all that it has seen. */
    private void download(HouseFolder incoming) throws IOException, Finding.Fatal {
        Instant begun = Instant.now();
        VerifierKey key = register.key();
        if (Files.exists(folder.registerKey())) {
            VerifierKey saved = NoteFiles.key(folder.registerKey(), VerifierKey.Kind.REGISTER);
            if (!saved.equals(key)) {
                throw new Finding.Fatal(
                        Finding.Kind.REWRITTEN,
                        "the register's key was %s, and is now %s. If it has begun anew for a reason that you accept, use another folder than %s"
                                .formatted(saved, key, folder.path()));
            }
        }
        KeySet keys = KeySource.servedBy(register.gateway());

        if (notary != null) {
            saveNotary(notary, key.name(), incoming);
        }
        SignedCheckpoint signed = register.checkpoint();
        if (!signed.isSignedBy(key)) {
            throw new Finding.Fatal(Finding.Kind.REGISTER, "the checkpoint is not signed by the register's key");
        }
        saveEntries(signed, incoming);
        HouseFolder.write(incoming.registerKey(), key + "\n");
        HouseFolder.write(incoming.checkpoint(), signed.note());
        HouseFolder.write(incoming.keys(), LogJson.write(keys));
        GatewayReader gateway = register.gateway();
        HouseFolder.write(
                incoming.visitFile(),
                LogJson.write(new HouseFolder.Visit(
                        gateway.address(""),
                        begun,
                        gateway.seesEverything(),
                        notary == null ? null : notary.address(""))));
    }

    private static void saveNotary(GatewayReader reader, String origin, HouseFolder incoming) throws IOException {
        KeySet keys = KeySource.servedBy(reader);
        if (keys.keys().stream().anyMatch(key -> key.service() != Signatory.NOTARY)) {
            throw new IOException(reader.address("") + " is a gateway, and no notary");
        }
        HouseFolder.write(incoming.notaryKeys(), LogJson.write(keys));
        try (var games = Files.newBufferedWriter(incoming.notaryGames())) {
            for (String cursor = "0"; cursor != null; ) {
                NotarisedGame.Page page = reader.read(
                        NotarisedGame.PATH + "?cursor=" + URLEncoder.encode(cursor, UTF_8),
                        MAX_PAGE_BYTES,
                        bytes -> Binding.read("the list", new String(bytes, UTF_8), NotarisedGame.Page.class));
                for (NotarisedGame game : page.items()) {
                    games.write(LogJson.write(game) + "\n");
                }
                cursor = page.items().isEmpty() || cursor.equals(page.next()) ? null : page.next();
            }
        }
        try {
            HouseFolder.write(
                    incoming.notaryCheckpoint(),
                    reader.read(
                                    "/v1/checkpoint?origin=" + URLEncoder.encode(origin, UTF_8),
                                    NoteText.MAX_BYTES,
                                    bytes -> SignedCheckpoint.parse(new String(bytes, UTF_8)))
                            .note());
        } catch (IOException e) {
            if (!GatewayReader.isNotFound(e)) {
                throw e;
            }
        }
    }

    private void saveEntries(SignedCheckpoint signed, HouseFolder incoming) throws IOException, Finding.Fatal {
        Checkpoint now = signed.checkpoint();
        Checkpoint saved = Files.exists(folder.checkpoint())
                ? NoteFiles.checkpoint(folder.checkpoint()).checkpoint()
                : new Checkpoint(now.origin(), 0, MerkleTree.EMPTY);

        long kept = saved.size() / Tile.FULL;
        Map<Long, Hash> roots = fetch(kept, now.size(), saved.size(), incoming);
        if (kept > 0
                && !(now.root().equals(roots.get(now.size())) && saved.root().equals(roots.get(saved.size())))) {
            // Only all of its entries show whether the fault is the register's, or this folder's.
            roots = fetch(0, now.size(), saved.size(), incoming);
        }
        if (!now.root().equals(roots.get(now.size()))) {
            throw new Finding.Fatal(
                    Finding.Kind.REGISTER, "the entries that it serves are not those of its checkpoint");
        }
        if (!saved.root().equals(roots.get(saved.size()))) {
            HouseFolder.write(folder.disputedCheckpoint(), signed.note());
            throw new Finding.Fatal(
                    Finding.Kind.REWRITTEN,
                    "the register has %d entries, and no longer begins with the %d that it had signed. Keep %s and %s"
                            .formatted(now.size(), saved.size(), folder.checkpoint(), folder.disputedCheckpoint()));
        }
    }

    /** Takes the first {@code kept} tiles from the folder, where it has them whole. Tells the roots at both sizes. */
    private Map<Long, Hash> fetch(long kept, long size, long savedSize, HouseFolder incoming) throws IOException {
        try (ProgressBar bar = ProgressDisplay.of("Register", size, err)) {
            EntryTiles tiles = tile -> {
                if (tile.index() < kept && Files.exists(folder.tile(tile))) {
                    try {
                        return folder.entries(tile);
                    } catch (IOException damaged) {
                        err.println(Terminal.text(damaged.getMessage() + ". Fetching it again"));
                    }
                }
                List<byte[]> entries = register.entries(tile);
                HouseFolder.write(incoming.tile(tile), Tile.ofEntries(entries));
                return entries;
            };
            return tiles.walk(size, Set.of(savedSize), (position, entry) -> bar.step());
        }
    }
}
