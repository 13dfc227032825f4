package alfonso.cli.house;

import static java.nio.charset.StandardCharsets.UTF_8;

import alfonso.cli.input.GatewayReader;
import alfonso.cli.input.LogInput;
import alfonso.gamelog.crypto.Hash;
import alfonso.gamelog.json.UnreadableException;
import alfonso.gamelog.register.NoteText;
import alfonso.gamelog.register.SignedCheckpoint;
import alfonso.gamelog.register.Tile;
import alfonso.gamelog.register.TiledTree;
import alfonso.gamelog.register.VerifierKey;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.UUID;
import java.util.stream.Collectors;

/** A gateway's register. */
record RegisterReader(GatewayReader gateway) {
    VerifierKey key() throws IOException {
        return gateway.read(
                "/v1/register/key",
                NoteText.MAX_BYTES,
                bytes -> VerifierKey.parse(new String(bytes, UTF_8), VerifierKey.Kind.REGISTER));
    }

    SignedCheckpoint checkpoint() throws IOException {
        return gateway.read(
                "/v1/register/checkpoint",
                NoteText.MAX_BYTES,
                bytes -> SignedCheckpoint.parse(new String(bytes, UTF_8)));
    }

    List<byte[]> entries(Tile tile) throws IOException {
        return gateway.read("/v1/register/tile/" + tile.path(), Tile.MAX_BYTES, tile::entriesIn);
    }

    List<Hash> consistencyProof(long earlier, long size) throws IOException {
        try {
            return new TiledTree(size, this::hashes).consistencyProof(earlier);
        } catch (UncheckedIOException e) {
            throw e.getCause();
        }
    }

    /** The logs of those of the games that the caller may see, one after the other. */
    LogInput logs(List<UUID> games) throws IOException {
        try (InputStream body = gateway.get(
                "/v1/logs?games=" + games.stream().map(UUID::toString).collect(Collectors.joining(",")))) {
            return LogInput.copyOf(body);
        } catch (IOException e) {
            throw new IOException(
                    "Cannot read " + gateway.address("/v1/logs") + ": " + UnreadableException.describe(e), e);
        }
    }

    private List<Hash> hashes(Tile tile) {
        try {
            return gateway.read("/v1/register/tile/" + tile.path(), Tile.MAX_BYTES, tile::hashesIn);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
