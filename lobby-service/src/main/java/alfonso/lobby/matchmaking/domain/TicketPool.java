package alfonso.lobby.matchmaking.domain;

import alfonso.lobby.matchmaking.domain.Ticket.Phase;
import alfonso.lobby.seats.domain.Effects;
import alfonso.lobby.seats.domain.HoldAnswer;
import alfonso.lobby.seats.domain.Reservation;
import alfonso.lobby.tables.domain.Seat;
import alfonso.lobby.tables.domain.Table;
import alfonso.lobby.tables.domain.TablePlan;
import alfonso.lobby.terms.domain.CurrencyTerms;
import alfonso.messages.problems.Problem;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Predicate;
import java.util.function.Supplier;

/**
 * The decisions about the tickets that share their terms, made on a working copy of them. A party is seated only once
 * the house's buy-ins are held too, so a match never has to be undone, and until then a ticket can be cancelled.
 */
public final class TicketPool {

    private final Map<UUID, Ticket> tickets = new LinkedHashMap<>();
    private final List<Table> tables = new ArrayList<>();
    private final Effects effects = new Effects();

    public TicketPool(List<Ticket> tickets) {
        tickets.forEach(this::put);
    }

    public List<Ticket> tickets() {
        return List.copyOf(tickets.values());
    }

    /** Empty for a pool whose last ticket has gone. */
    public Optional<String> currency() {
        return tickets.values().stream().findAny().map(ticket -> ticket.terms().currency());
    }

    /** Those that {@link #match} filled. */
    public List<Table> tables() {
        return List.copyOf(tables);
    }

    public Effects effects() {
        return effects;
    }

    public void hear(HoldAnswer answer) {
        Ticket ticket = tickets.get(answer.subject());
        if (ticket == null || ticket.phase() != Phase.ASKED) {
            return;
        }
        if (answer.refusal() == null) {
            put(ticket.in(Phase.WAITING));
            effects.grant(ticket.reservation().call(), ticket.player(), ticket.id(), true);
        } else {
            put(ticket.in(ticket.isBot() ? Phase.UNPAID : Phase.DROPPED));
            effects.refuse(ticket.reservation().call(), answer.refusal());
        }
    }

    /** Staff have freed a ticket's hold. */
    public void holdReleased(UUID hold) {
        live(ticket -> ticket.phase() == Phase.WAITING
                        && ticket.reservation().hold().equals(hold))
                .forEach(ticket -> withdraw(ticket, Phase.CANCELLED));
    }

    /** Does nothing if it is too late. */
    public void cancel(UUID id) {
        Ticket ticket = tickets.get(id);
        if (ticket != null && ticket.phase() == Phase.WAITING) {
            withdraw(ticket, Phase.CANCELLED);
        }
    }

    public void evict(String player, Problem reason) {
        for (Ticket ticket : live(ticket -> ticket.player().equals(player))) {
            if (ticket.phase() == Phase.ASKED) {
                effects.refuse(ticket.reservation().call(), reason);
            }
            withdraw(ticket, Phase.CANCELLED);
        }
    }

    /** Ends the tickets whose time is up, and seats all who can play, unless play is paused. */
    public void match(CurrencyTerms offered, Instant now, Supplier<UUID> newIds) {
        passTime(now);
        List<Ticket> botsLacking = new ArrayList<>();
        for (List<Ticket> party : Matchmaker.parties(offered.paused() ? List.of() : waiting(false), now)) {
            Ticket first = party.get(0);
            int vacancies = first.terms().size() - party.size();
            List<Ticket> bots = waiting(true);
            if (vacancies <= bots.size()) {
                seat(party, bots.subList(0, vacancies), newIds.get(), now);
            } else {
                botsLacking.addAll(Collections.nCopies(vacancies, first));
            }
        }
        keepHouseTickets(botsLacking, now, newIds);
    }

    private void passTime(Instant now) {
        for (Ticket ticket : live(ticket -> true)) {
            if (ticket.phase() != Phase.ASKED && !now.isBefore(ticket.expiresAt())) {
                withdraw(ticket, Phase.EXPIRED);
            } else if (ticket.phase() == Phase.ASKED
                    && !now.isBefore(ticket.reservation().deadline())) {
                withdraw(ticket, Phase.DROPPED);
                effects.abandon(ticket.reservation().call());
            }
        }
    }

    private void seat(List<Ticket> people, List<Ticket> bots, UUID game, Instant now) {
        List<Seat> seats = new ArrayList<>();
        for (Ticket ticket : people) {
            seats.add(new Seat(ticket.reservation().answered(), Seat.Status.CONFIRMED));
            put(ticket.seatedIn(game));
        }
        for (int bot = 0; bot < bots.size(); bot++) {
            Ticket ticket = bots.get(bot);
            seats.add(new Seat(Reservation.ofHouse(ticket.reservation().hold(), bot + 1, now), Seat.Status.CONFIRMED));
            put(ticket.in(Phase.DROPPED));
        }
        Ticket first = people.get(0);
        TablePlan plan =
                new TablePlan(game, first.terms(), bots.size(), first.turnSeconds(), false, null, null, null, now);
        tables.add(new Table(plan, Table.Phase.FILLED, seats, List.of(), null));
        effects.publish(plan.filledBy(seats));
    }

    /** Leaves the house with one ticket for each seat that lacks a bot. {@code lacking} has an opponent of each. */
    private void keepHouseTickets(List<Ticket> lacking, Instant now, Supplier<UUID> newIds) {
        List<Ticket> house = live(Ticket::isBot);
        house.stream().skip(lacking.size()).forEach(spare -> withdraw(spare, Phase.DROPPED));
        lacking.stream().skip(house.size()).forEach(opponent -> {
            Ticket ticket = Ticket.asked(
                    newIds.get(),
                    opponent.terms(),
                    opponent.turnSeconds(),
                    Reservation.ofHouse(newIds.get(), 0, now),
                    0,
                    null,
                    Reservation.HOLD_TIMEOUT);
            put(ticket);
            effects.publish(ticket.holdWanted());
        });
    }

    private void withdraw(Ticket ticket, Phase end) {
        boolean seen = ticket.phase() == Phase.WAITING && !ticket.isBot();
        put(ticket.in(seen ? end : Phase.DROPPED));
        if (ticket.phase() != Phase.UNPAID) {
            effects.publish(ticket.reservation().unwanted(ticket.id()));
        }
    }

    private List<Ticket> waiting(boolean bots) {
        return live(ticket -> ticket.phase() == Phase.WAITING && ticket.isBot() == bots);
    }

    private List<Ticket> live(Predicate<Ticket> wanted) {
        return tickets.values().stream()
                .filter(ticket -> ticket.phase().isLive())
                .filter(wanted)
                .toList();
    }

    private void put(Ticket ticket) {
        tickets.put(ticket.id(), ticket);
    }
}
