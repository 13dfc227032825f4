package alfonso.system;

import static alfonso.system.fixtures.People.anyone;
import static alfonso.system.fixtures.People.fundedPlayers;
import static org.assertj.core.api.Assertions.assertThat;

import alfonso.client.GameSession;
import alfonso.gamelog.crypto.Seed;
import alfonso.gamelog.dice.Dice;
import alfonso.gamelog.event.DiceRevealed;
import alfonso.gamelog.event.Signed;
import alfonso.gamelog.referee.Status;
import alfonso.gamelog.signing.KeySet;
import alfonso.local.process.SecretFile;
import alfonso.local.stack.Service;
import alfonso.system.fixtures.Checks;
import alfonso.system.fixtures.Cli;
import alfonso.system.fixtures.Restarts;
import alfonso.system.fixtures.SampleTables;
import alfonso.system.fixtures.SharedStack;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Late, since the retired keys stay published for good. */
@Order(Integer.MAX_VALUE - 1)
class RotationIT {
    private static final List<Service> SIGNERS = List.of(Service.DICE, Service.LEDGER);

    private final Path secrets = SharedStack.get().home().folder("secrets");
    private final Random choice = new Random(1);

    @Test
    void aGameRunsAcrossNewSigningKeysAndANewMasterSecret(@TempDir Path folder) throws IOException {
        GameSession earlier = azar();
        GameSession across = GameSession.seatWithSeeds(
                        SampleTables.of("astronomical-tables").options(Map.of("rounds", 1)), fundedPlayers(7))
                .revealSeeds();
        across.play(3, choice);
        Path masters = secrets.resolve("dice-master-secrets");
        String oldMasters = Files.readString(masters).strip();
        String newMaster = SecretFile.randomHex();

        // First every replica learns of what is coming.
        Files.writeString(masters, oldMasters + "\n" + newMaster);
        for (Service signer : SIGNERS) {
            publish(signer, Cli.run("keygen", folder.resolve(signer.id())));
        }
        Restarts.restart(List.of(Service.RULES, Service.DICE, Service.LEDGER));
        KeySet announced = anyone().keys();
        assertThat(across.play(3, choice).status()).isEqualTo(Status.RUNNING);

        // Then it is put to use, and the old keys are retired.
        Files.writeString(masters, newMaster + "\n" + oldMasters);
        for (Service signer : SIGNERS) {
            Path key = secrets.resolve(signer.id() + "-signing-key");
            publish(signer, Cli.run("keygen", "--public", key));
            Files.writeString(key, Files.readString(folder.resolve(signer.id())));
        }
        Restarts.restart(SIGNERS);
        across.playOut(choice);
        GameSession later = azar();

        Checks.assertSettled(across);
        assertThat(anyone().keys().keys()).containsExactlyInAnyOrderElementsOf(announced.keys());
        assertThat(List.of(earlier, later)).allMatch(match -> match.audit().valid());
        assertThat(keysThatSigned(later)).hasSize(2).doesNotContainAnyElementsOf(keysThatSigned(earlier));
        assertThat(keysThatSigned(across)).hasSize(3).containsAll(keysThatSigned(later));
        assertThat(serverSeed(across)).isEqualTo(Dice.serverSeed(new Seed(oldMasters.substring(0, 64)), across.id()));
        assertThat(serverSeed(later)).isEqualTo(Dice.serverSeed(new Seed(newMaster), later.id()));
    }

    private void publish(Service signer, Cli keygen) throws IOException {
        Files.writeString(
                secrets.resolve(signer.id() + "-published-keys"),
                keygen.assertExit(0).out(),
                StandardOpenOption.CREATE,
                StandardOpenOption.APPEND);
    }

    private GameSession azar() {
        GameSession match = GameSession.seat(SampleTables.of("azar"), fundedPlayers(2));
        match.playOut(choice);
        return match;
    }

    private static Set<String> keysThatSigned(GameSession match) {
        return Checks.logged(match, Signed.class).stream().map(Signed::key).collect(Collectors.toSet());
    }

    private static Seed serverSeed(GameSession match) {
        return Checks.logged(match, DiceRevealed.class).get(0).serverSeed();
    }
}
