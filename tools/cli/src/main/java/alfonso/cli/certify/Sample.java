package alfonso.cli.certify;

import static java.nio.charset.StandardCharsets.UTF_8;

import alfonso.gamelog.crypto.Hash;
import alfonso.gamelog.crypto.Seed;
import alfonso.gamelog.dice.Dice;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.UUID;
import me.tongfei.progressbar.ProgressBar;

/** Imaginary games, rolled by {@link Dice} as the dice service rolls real ones. All follows from one seed. */
final class Sample {
    static final List<Integer> SIDES = List.of(4, 6, 7, 8);
    static final int ROLLS_PER_GAME = 500;
    static final int DICE_PER_ROLL = 3;

    record Game(UUID id, Seed serverSeed, Hash mix) {
        List<Integer> roll(long index, List<Integer> sides) {
            return Dice.roll(serverSeed, id, mix, index, sides);
        }

        /** The bytes from which a roll's dice are read. */
        byte[] bytes(long index) {
            return Dice.block(serverSeed, id, mix, null, index, 0);
        }
    }

    private final long seed;
    private final Seed masterSecret;

    Sample(long seed) {
        this.seed = seed;
        masterSecret = new Seed(Hash.of("master:" + seed).hex());
    }

    /** In every other game no player adds a seed, so that the server's alone must be enough. */
    Game game(String series, long number) {
        String name = seed + ":" + series + ":" + number;
        UUID id = UUID.nameUUIDFromBytes(name.getBytes(UTF_8));
        Optional<Seed> player = number % 2 == 0
                ? Optional.empty()
                : Optional.of(new Seed(Hash.of("player:" + name).hex()));
        return new Game(id, Dice.serverSeed(masterSecret, id), Dice.mix(List.of(player, Optional.empty())));
    }

    /** Tests that many rolls of each die, the dice side by side. */
    CertificationReport test(long rolls, ProgressBar progress) {
        List<CertificationReport.Die> dice = SIDES.parallelStream()
                .map(sides -> test(sides, rolls, progress))
                .toList();
        long games = SIDES.size() * ((rolls + ROLLS_PER_GAME - 1) / ROLLS_PER_GAME);
        String description = String.format(
                Locale.ROOT,
                "%,d rolls of %d dice for each kind, drawn by the code that serves rolls, in %,d games of up to %d"
                        + " rolls, from seed %d",
                rolls,
                DICE_PER_ROLL,
                games,
                ROLLS_PER_GAME,
                seed);
        return CertificationReport.of(
                new CertificationReport.Source(Dice.SCHEME, games, String.valueOf(seed), description), dice);
    }

    private CertificationReport.Die test(int sides, long rolls, ProgressBar progress) {
        Battery battery = new Battery(sides);
        List<Integer> dice = Collections.nCopies(DICE_PER_ROLL, sides);
        for (long done = 0; done < rolls; done += ROLLS_PER_GAME) {
            Game game = game("d" + sides, done / ROLLS_PER_GAME);
            long length = Math.min(ROLLS_PER_GAME, rolls - done);
            for (long index = 0; index < length; index++) {
                battery.see(game.roll(index, dice));
            }
            progress.stepBy(length);
        }
        return battery.result();
    }

    /** Stops after {@code limit} bytes, or when the reader has gone. */
    void writeBytes(PrintStream out, long limit) {
        long left = limit;
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        for (long number = 0; left > 0 && !out.checkError(); number++) {
            Game game = game("raw", number);
            bytes.reset();
            for (int index = 0; index < ROLLS_PER_GAME; index++) {
                bytes.writeBytes(game.bytes(index));
            }
            int length = (int) Math.min(left, bytes.size());
            out.write(bytes.toByteArray(), 0, length);
            left -= length;
        }
        out.flush();
    }
}
