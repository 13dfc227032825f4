package alfonso.cli.house;

import alfonso.cli.input.LogInput;
import alfonso.gamelog.signing.KeySet;
import java.io.IOException;
import java.util.List;

/** Where an audit of the whole house gets its logs, and what it remembers of them. */
interface LogSupply {
    /** Some logs, one after the other. */
    record Batch(String name, Download download) {}

    interface Download {
        LogInput open() throws IOException;
    }

    /** May mark games as seen, if an earlier run has passed them under the same keys. */
    List<Batch> batchesFor(RegisterContents register, KeySet keys) throws IOException;

    /** Hears of closed games whose logs are valid and are the register's. */
    default void passed(List<RegisteredGame> games) throws IOException {}
}
