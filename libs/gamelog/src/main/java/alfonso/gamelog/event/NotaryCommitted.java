package alfonso.gamelog.event;

import alfonso.gamelog.crypto.Hash;
import alfonso.gamelog.crypto.Signatory;
import com.fasterxml.jackson.annotation.JsonIgnoreProperties;

/** The notary binds itself to its own seed for a game. */
@JsonIgnoreProperties(ignoreUnknown = true)
public record NotaryCommitted(Hash commitment, Hash after, String key, String sig) implements Statement {
    @Override
    public String type() {
        return "notary.committed";
    }

    @Override
    public Signatory signatory() {
        return Signatory.NOTARY;
    }
}
