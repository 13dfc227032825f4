package alfonso.cli.input;

import static java.nio.file.StandardOpenOption.DELETE_ON_CLOSE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;

/** Keeps hash chains in a temporary file, so that memory does not grow with the events of all the games read. */
public final class HashChainStore implements Closeable {

    public record Key(long offset, int bytes) {}

    private final FileChannel file;

    public HashChainStore() throws IOException {
        file = FileChannel.open(Files.createTempFile("alfonso-", ".hashes"), READ, WRITE, DELETE_ON_CLOSE);
    }

    public Key put(HashChain chain) throws IOException {
        byte[] bytes = chain.bytes();
        Key key = new Key(file.size(), bytes.length);
        Channels.newOutputStream(file.position(key.offset())).write(bytes);
        return key;
    }

    public HashChain get(Key key) throws IOException {
        return HashChain.of(Channels.newInputStream(file.position(key.offset())).readNBytes(key.bytes()));
    }

    @Override
    public void close() throws IOException {
        file.close();
    }
}
