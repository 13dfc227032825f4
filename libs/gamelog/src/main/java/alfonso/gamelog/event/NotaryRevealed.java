package alfonso.gamelog.event;

import alfonso.gamelog.crypto.Hash;
import alfonso.gamelog.crypto.Seed;
import alfonso.gamelog.crypto.Signatory;
import com.fasterxml.jackson.annotation.JsonIgnoreProperties;

/** The notary shows its seed, and says which shares it gave. */
@JsonIgnoreProperties(ignoreUnknown = true)
public record NotaryRevealed(Seed seed, long rolls, Hash trail, Hash after, String key, String sig)
        implements Statement {
    @Override
    public String type() {
        return "notary.revealed";
    }

    @Override
    public Signatory signatory() {
        return Signatory.NOTARY;
    }
}
