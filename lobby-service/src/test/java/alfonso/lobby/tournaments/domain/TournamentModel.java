package alfonso.lobby.tournaments.domain;

import static org.assertj.core.api.Assertions.assertThat;

import alfonso.gamelog.crypto.Hash;
import alfonso.gamelog.crypto.Seed;
import alfonso.gamelog.event.GameCreated;
import alfonso.gamelog.event.GameEnded;
import alfonso.lobby.fixtures.Examples;
import alfonso.lobby.seats.domain.Reservation;
import alfonso.lobby.terms.domain.Terms;
import alfonso.lobby.tournaments.domain.TournamentPlan.Format;
import alfonso.messages.LedgerEvent;
import alfonso.messages.LobbyEvent;
import alfonso.messages.money.Money;
import alfonso.messages.money.Transfer;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A tournament with a plain model of the ledger and the games. It fails as soon as somebody is asked into two games. */
final class TournamentModel {

    static final Seed SERVER_SEED = new Seed("1".repeat(64));

    final Map<UUID, GameCreated> running = new LinkedHashMap<>();
    final Set<UUID> held = new HashSet<>();
    final List<Map<String, Long>> payouts = new ArrayList<>();
    Tournament tournament;
    Instant now = Examples.NOON;
    private final Examples examples = new Examples();
    private final Set<String> playing = new HashSet<>();

    TournamentModel(Format format, int size, Integer rounds, long fee, int rakeBps, List<Integer> prizes) {
        Terms game = Terms.of(Examples.termsFor(2).setup(), GameCreated.CHIPS, TournamentPlan.CHIPS_IN_STAKE, 0);
        tournament = Tournament.opened(
                new TournamentPlan(
                        examples.newId(),
                        "Cup",
                        format,
                        game,
                        30,
                        false,
                        new Money("EUR", fee),
                        size,
                        prizes,
                        rakeBps,
                        rounds,
                        now.plusSeconds(60)),
                SERVER_SEED);
    }

    static TournamentModel started(Format format, int size, Integer rounds) {
        var model = new TournamentModel(format, size, rounds, 100, 0, List.of(10_000));
        model.enter(IntStream.range(0, size)
                .mapToObj(number -> model.entrant("p" + number, null, null))
                .toList());
        return model;
    }

    Entrant entrant(String player, Hash commitment, Hash drawCommitment) {
        return Entrant.asking(new Reservation(examples.newId(), player, commitment, null, now), drawCommitment);
    }

    void enter(List<Entrant> entrants) {
        decide(decider ->
                entrants.forEach(entrant -> assertThat(decider.enter(entrant)).isEmpty()));
    }

    void pass(int seconds) {
        now = now.plusSeconds(seconds);
        decide(decider -> decider.passTime(false, Instant.EPOCH));
    }

    /** Ends these games in one batch, and tells each ending twice. */
    void end(Collection<UUID> games, Function<GameCreated, GameEnded> ending) {
        Map<UUID, GameEnded> endings = new LinkedHashMap<>();
        for (UUID id : List.copyOf(games)) {
            GameCreated game = running.remove(id);
            game.seats().forEach(seat -> playing.remove(seat.player()));
            endings.put(id, ending.apply(game));
        }
        decide(decider -> Stream.of(endings, endings).forEach(told -> told.forEach(decider::hear)));
    }

    void endAll(Function<GameCreated, GameEnded> ending) {
        end(running.keySet(), ending);
    }

    static GameEnded wonBy(int seat) {
        return new GameEnded("point", List.of(seat), seat == 0 ? List.of(20L, 0L) : List.of(0L, 20L));
    }

    static GameEnded drawn() {
        return new GameEnded("agreement", List.of(0, 1), List.of(10L, 10L));
    }

    void decide(Consumer<TournamentDecider> decision) {
        var decider = new TournamentDecider(tournament, now, examples::newId);
        decision.accept(decider);
        List<LobbyEvent> asked = decider.conclude().events();
        tournament = decider.tournament();
        List<LedgerEvent> answers = asked.stream().flatMap(this::answer).toList();
        if (!answers.isEmpty()) {
            decide(next -> answers.forEach(next::hear));
        }
    }

    private Stream<LedgerEvent> answer(LobbyEvent event) {
        if (event instanceof LobbyEvent.HoldWanted wanted) {
            assertThat(held.add(wanted.hold())).isTrue();
            return Stream.of(new LedgerEvent.HoldPlaced(wanted.hold(), wanted.subject(), someTransfer()));
        } else if (event instanceof LobbyEvent.HoldUnwanted unwanted) {
            assertThat(held.remove(unwanted.hold())).isTrue();
        } else if (event instanceof LobbyEvent.TournamentFilled filled) {
            return Stream.of(new LedgerEvent.TournamentFunded(filled.tournament(), filled.pool()));
        } else if (event instanceof LobbyEvent.TableFilled table) {
            table.game()
                    .seats()
                    .forEach(seat -> assertThat(playing.add(seat.player()))
                            .as("one game at a time")
                            .isTrue());
            running.put(table.table(), table.game());
        } else if (event instanceof LobbyEvent.TournamentEnded ended) {
            payouts.add(ended.prizes());
            return Stream.of(new LedgerEvent.TournamentPaid(ended.tournament(), someTransfer()));
        }
        return Stream.empty();
    }

    private Transfer someTransfer() {
        return new Transfer(
                examples.newId(),
                1,
                Transfer.Kind.HOLD,
                now,
                "EUR",
                1,
                null,
                null,
                null,
                List.of(),
                List.of(
                        new Transfer.Entry(Transfer.Account.HELD, null, 1),
                        new Transfer.Entry(Transfer.Account.HOUSE, null, -1)));
    }
}
