package alfonso.notary;

import static java.util.Objects.requireNonNull;

import alfonso.gamelog.crypto.Hash;
import alfonso.gamelog.crypto.Seed;
import alfonso.gamelog.dice.Dice;
import alfonso.gamelog.dice.ShareTrail;
import alfonso.gamelog.notary.NotaryAnswer;
import alfonso.gamelog.notary.NotaryQuestion;
import alfonso.gamelog.signing.Signer;
import java.sql.SQLException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Commits once, gives each share once and in order, and reveals once. The same question always gets the same answer. */
record Notary(NotaryStore store, Signer signer) {
    /** No answer leaves before it is stored. */
    List<NotaryAnswer> answer(List<NotaryQuestion> questions, Instant now) throws SQLException {
        return store.inTransaction(() -> {
            List<NotaryAnswer> answers = new ArrayList<>();
            for (NotaryQuestion question : questions) {
                answers.add(answer(question, now));
            }
            return answers;
        });
    }

    private NotaryAnswer answer(NotaryQuestion question, Instant now) throws SQLException {
        GameRecord game = store.find(question.game()).orElse(null);
        if (game == null && question.type() == NotaryQuestion.Type.COMMIT) {
            game = new GameRecord(question.game(), Seed.random(), question.after(), now, ShareTrail.NONE, null);
            store.save(game);
        }
        if (game == null) {
            return NotaryAnswer.refusing("it has not committed to this game");
        }
        return switch (question.type()) {
            case COMMIT -> commit(game, question.after());
            case SHARE -> share(game, requireNonNull(question.index()), question.after());
            case RECALL ->
                requireNonNull(question.index()) < game.given().rolls()
                        ? share(game, question.index(), question.after())
                        : NotaryAnswer.refusing("it has not given that share");
            case REVEAL -> reveal(game, question.after());
        };
    }

    private NotaryAnswer commit(GameRecord game, Hash created) {
        return created.equals(game.created())
                ? NotaryAnswer.of(signer.commitAsNotary(game.game(), game.seed().commitment(), created))
                : NotaryAnswer.refusing("it has committed to this game with another beginning");
    }

    private NotaryAnswer share(GameRecord game, long roll, Hash request) throws SQLException {
        long next = game.given().rolls();
        if (roll == next && game.ended() == null) {
            store.saveRequest(game.game(), roll, request);
            store.save(game.sharedFor(request));
        } else if (roll < 0 || roll >= next) {
            return NotaryAnswer.refusing(
                    game.ended() == null
                            ? "the next share is that of roll " + next
                            : "it has revealed this game's seed");
        } else if (!store.requestOf(game.game(), roll).equals(Optional.of(request))) {
            return NotaryAnswer.refusing("it gave the share of roll " + roll + " for another request");
        }
        return NotaryAnswer.of(Dice.share(game.seed(), game.game(), roll));
    }

    private NotaryAnswer reveal(GameRecord game, Hash ending) throws SQLException {
        if (game.ended() == null) {
            store.save(game.revealedFor(ending));
        } else if (!ending.equals(game.ended())) {
            return NotaryAnswer.refusing("it has revealed this game's seed for another ending");
        }
        return NotaryAnswer.of(signer.revealAsNotary(game.game(), game.seed(), game.given(), ending));
    }
}
