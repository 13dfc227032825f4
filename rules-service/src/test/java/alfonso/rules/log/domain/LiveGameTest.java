package alfonso.rules.log.domain;

import static alfonso.rules.fixtures.SampleGames.ANA;
import static alfonso.rules.fixtures.SampleGames.BEN;
import static alfonso.rules.fixtures.SampleGames.BOT;
import static org.assertj.core.api.Assertions.assertThat;

import alfonso.gamelog.event.Actor;
import alfonso.gamelog.event.Event;
import alfonso.gamelog.event.PlayerActed;
import alfonso.messages.GameCommand;
import alfonso.messages.GameUpdate;
import alfonso.messages.GameUpdate.Advanced;
import alfonso.rules.fixtures.SampleGames;
import java.util.List;
import org.junit.jupiter.api.Test;

class LiveGameTest {

    @Test
    void aThrowIsAnsweredOnlyWithItsRoll() {
        SampleGames table = SampleGames.anaToThrow();
        GameCommand command = SampleGames.act("ana", "roll", null);

        assertThat(table.obey(command).updates()).isEmpty();
        Advanced news = (Advanced) table.roll(3, 3, 4).updates().get(0);

        assertThat(news.request()).isEqualTo(command.claim().request());
        assertThat(typesIn(news)).containsExactly("player.acted", "dice.requested", "dice.rolled");
        assertThat(news.stretch().after()).isEqualTo(4);
        assertThat(news.awaited()).containsExactly("ana");
    }

    @Test
    void aVoidDuringAThrowAnswersBothCommands() {
        SampleGames table = SampleGames.anaToThrow();
        GameCommand throwing = SampleGames.act("ana", "roll", null);
        GameCommand voiding = SampleGames.voiding();
        table.obey(throwing);

        List<GameUpdate> updates = table.obey(voiding).updates();

        assertThat(updates.get(0))
                .isEqualTo(
                        new GameUpdate.Stored(SampleGames.GAME, voiding.claim().request(), 7));
        assertThat(updates.get(1).request()).isEqualTo(throwing.claim().request());
        assertThat(((Advanced) updates.get(1)).ended()).isTrue();
    }

    @Test
    void aBotWithNoChoiceThrowsAtOnce() {
        SampleGames table = new SampleGames("azar", List.of(ANA, BOT), false, null);

        LiveGame.Change change = table.roll(1, 6);

        assertThat(change.events()).extracting(Event::data).contains(new PlayerActed(1, "roll", Actor.BOT));
        assertThat(((Advanced) change.updates().get(0)).players()).containsExactly("ana");
        assertThat(change.game().referee().awaitsRoll()).isTrue();
    }

    @Test
    void aBotWithAChoiceIsLeftToThink() {
        SampleGames table = new SampleGames("welschschach", List.of(ANA, BOT), false, null);

        LiveGame game = table.roll(1, 6).game();

        assertThat(game.botTurn()).isPresent();
        assertThat(game.awaited()).isEmpty();
    }

    @Test
    void autoRollThrowsForAPersonAndDoesNotCallThem() {
        SampleGames table = new SampleGames("azar", List.of(ANA, BEN), true, null);

        LiveGame.Change change = table.roll(6, 1);

        assertThat(change.events()).extracting(Event::data).contains(new PlayerActed(0, "roll", Actor.AUTO));
        assertThat(((Advanced) change.updates().get(0)).awaited()).isEmpty();
    }

    @Test
    void aGameThatHasLongPlayedItselfWaitsForTheHouse() {
        SampleGames table = new SampleGames("ludus-regularis", List.of(ANA, BEN), true, null);
        table.roll(6, 1);
        while (table.game.referee().awaitsRoll() && table.log.size() < 200) {
            table.roll(1, 1, 1);
        }

        assertThat(table.log.size()).isBetween(100, 104);
        assertThat(table.game.isUnattended()).isTrue();
        assertThat(table.game.houseAction(0).by()).isEqualTo(Actor.AUTO);
    }

    private static List<String> typesIn(Advanced news) {
        return news.stretch().events().stream()
                .map(line -> Event.parse(line.text()).type())
                .toList();
    }
}
