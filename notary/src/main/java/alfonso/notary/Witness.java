package alfonso.notary;

import alfonso.gamelog.register.Checkpoint;
import alfonso.gamelog.register.MerkleTree;
import alfonso.gamelog.register.NoteSignature;
import alfonso.gamelog.register.NoteSigner;
import alfonso.gamelog.register.SignedCheckpoint;
import alfonso.gamelog.register.VerifierKey;
import alfonso.gamelog.register.WitnessRequest;
import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import java.util.logging.Logger;

/** Cosigns a register's checkpoint only if it extends the last one that it cosigned, as C2SP's tlog-witness has it. */
record Witness(NotaryStore store, NoteSigner signer, String name, List<VerifierKey> registers) {
    private static final Logger LOG = Logger.getLogger(Witness.class.getName());

    VerifierKey key() {
        return signer.keyNamed(name, VerifierKey.Kind.WITNESS);
    }

    Reply add(WitnessRequest request, Instant now) throws SQLException {
        SignedCheckpoint signed = request.signed();
        if (registers.stream()
                .noneMatch(key -> key.name().equals(signed.checkpoint().origin()))) {
            return Reply.text(404, "this witness follows no register of that origin");
        }
        if (registers.stream().noneMatch(signed::isSignedBy)) {
            return Reply.text(403, "the checkpoint is not signed by that register's key");
        }
        if (request.oldSize() > signed.checkpoint().size()) {
            return Reply.text(400, "the old size is larger than the checkpoint's");
        }
        return store.inTransaction(() -> cosign(request, now));
    }

    /** The last one that it cosigned. */
    Reply latest(String origin) throws SQLException {
        return store.inTransaction(() -> store.checkpointOf(origin))
                .map(signed -> Reply.text(200, signed.note()))
                .orElse(Reply.text(404, "this witness has cosigned nothing of that origin"));
    }

    private Reply cosign(WitnessRequest request, Instant now) throws SQLException {
        SignedCheckpoint signed = request.signed();
        String origin = signed.checkpoint().origin();
        Checkpoint last = store.checkpointOf(origin)
                .map(SignedCheckpoint::checkpoint)
                .orElse(new Checkpoint(origin, 0, MerkleTree.EMPTY));
        if (request.oldSize() != last.size()) {
            return new Reply(409, WitnessRequest.SIZE_TYPE, last.size() + "\n");
        }
        if (!MerkleTree.extendsTree(last, signed.checkpoint(), request.proof())) {
            LOG.warning("Refused a checkpoint that was not shown to extend the one of size " + last.size() + ":\n"
                    + signed.text());
            return Reply.text(422, "the proof does not show that this checkpoint extends the last");
        }
        NoteSignature cosignature = signer.cosign(name, signed, now);
        // Anyone may send a checkpoint again, with lines of their own under it.
        List<NoteSignature> proven = signed.signatures().stream()
                .filter(signature -> registers.stream().anyMatch(key -> key.verifies(signature, signed.text())))
                .distinct()
                .toList();
        store.save(new SignedCheckpoint(signed.checkpoint(), signed.text(), proven).with(List.of(cosignature)));
        return Reply.text(200, cosignature.line());
    }
}
