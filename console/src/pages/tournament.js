/** @import { Child } from '../ui/dom.js' */
/** @import { Tournament, Visit } from '../types.js' */
import { describeOption, money, titleOf } from '../api/catalogue.js';
import { canVerify, FoulPlay } from '../api/client.js';
import { client, get, remove } from '../api/http.js';
import { asName } from '../api/names.js';
import { onNews, watch } from '../api/news.js';
import { enterTournament } from '../api/seating.js';
import { me } from '../api/session.js';
import { rulebook } from '../game/rulebook.js';
import { el, fill, refill } from '../ui/dom.js';
import { notify } from '../ui/notices.js';
import { capital, count, duration } from '../ui/text.js';
import { aside, button, facts, form, page, panel, row, table, warning } from '../ui/widgets.js';
import { guestName } from './join.js';
import { FORMATS, tellStatus } from './tournaments.js';

const HOW = {
  knockout: 'A drawn game is played again with the seats changed. After four draws the higher seed goes on.',
  swiss: 'Everybody plays every round, against somebody with like points. A win or a bye is 1 point, and a draw ½.',
};

/** @type {Record<string, string>} */
const REASONS = { bye: 'A bye', forfeit: 'By forfeit', seeding: 'By seeding, after four draws' };

/**
 * A tournament with its bracket or rounds, as it goes on.
 *
 * @param {Visit} visit
 * @param {(tournament: Tournament) => Child} [staffActions] stand in place of a player's
 */
export async function tournamentPage({ id, signal, key }, staffActions) {
  const [terms, choices, standings, rounds, drawNote] = Array.from({ length: 5 }, () => el('div'));
  const maySeed = await canVerify();
  const gamesAt = key ? '#/operator/watch' : '#/games';
  let standing = '';

  /** @param {Tournament} tournament */
  function show(tournament) {
    refill(terms, termsOf(tournament));
    refill(standings, standingsOf(tournament));
    const scrolled = rounds.querySelector('.rounds')?.scrollLeft ?? 0;
    refill(rounds, roundsOf(tournament, gamesAt));
    rounds.querySelector('.rounds')?.scrollTo(scrolled, 0);
    // Drawn only when they change, so that a name is not disturbed while it is typed.
    const now = [tournament.status, hasEntered(tournament), tournament.draw?.serverSeed].join();
    if (now === standing) return;
    standing = now;
    fill(choices, staffActions ? staffActions(tournament) : choicesAt(tournament, maySeed, reload));
    if (maySeed && tournament.draw?.serverSeed) tellDraw(tournament).then((note) => fill(drawNote, note));
  }

  const reload = async () => show(await get(`/tournaments/${id}`, {}, key));

  /** @type {Tournament} */
  const first = await get(`/tournaments/${id}`, {}, key);
  show(first);
  onNews(['tournament'], (tournament) => tournament.id === id && show(tournament), signal);
  onNews(
    ['not-found'],
    (gone) => gone.id === id && fill(choices, aside('It has started, and only its entrants can follow it.')),
    signal,
  );
  watch('tournaments', id, { signal, key });
  return page(
    first.name,
    el('div', { class: 'columns' }, panel('The terms', terms, choices), panel('Standings', standings, drawNote)),
    rounds,
    rulebook(first.rules, first.options),
  );
}

/** @param {Tournament} tournament */
const hasEntered = ({ standings = [] }) => standings.some(({ player }) => player === me()?.id);

/** @param {number} points */
const inHalves = (points) => (points % 1 ? `${Math.floor(points) || ''}½` : String(points));

/** @param {Tournament} tournament */
function termsOf(tournament) {
  const { rules, options, format, roundCount, currency, fee, entrants, size, pool, prizes, rakeBps } = tournament;
  const fullPool = fee * size - Math.floor((fee * size * rakeBps) / 10_000);
  const chosen = Object.entries(options).map(([name, value]) => `${name}: ${describeOption(value)}`);
  return [
    facts({
      State: tellStatus(tournament),
      Game: [titleOf(rules), ...chosen].join(' · '),
      Format: `${FORMATS[format]}, ${count(roundCount, 'round')}, ${duration(tournament.turnSeconds)} a turn`,
      Fee: `${money(fee, currency)}${rakeBps > 0 ? `, of which ${rakeBps / 100}% is rake` : ''}`,
      Entrants: `${entrants} of ${size}`,
      'Prize pool':
        money(pool, currency) +
        (tournament.status === 'open' ? ` so far, and ${money(fullPool, currency)} if it fills` : ''),
      'Shares by place': prizes.map((share) => `${share / 100}%`).join(', '),
    }),
    aside(
      `${HOW[format]} Players who share a place share its prizes. The games are for chips, which are worth nothing.`,
    ),
  ];
}

/** @type {(tournament: Tournament, maySeed: boolean, reload: () => unknown) => Child} */
function choicesAt(tournament, maySeed, reload) {
  const { id, status, fee, currency, cancellation } = tournament;
  const price = money(fee, currency);
  if (status === 'cancelled') return warning(`${capital(cancellation ?? '')}. Every fee is given back.`);
  if (!hasEntered(tournament)) {
    const seeds = el('input', { type: 'checkbox' });
    const advice =
      'Then nobody can choose the draw or your rolls. This browser must be open as each begins, or you forfeit.';
    return (
      status === 'open' &&
      form(
        () => enterTournament(id, seeds.checked).then(reload),
        !me() && guestName(),
        maySeed && el('div', {}, el('label', {}, seeds, ' Add seeds of my own'), aside(advice)),
        el('button', { class: 'primary' }, `Enter for ${price}`),
      )
    );
  }
  const leave = async () => {
    await remove(`/tournaments/${id}/entries/${me()?.id}`);
    notify(`You have left the tournament, and your fee of ${price} is free again.`);
    await reload();
  };
  return [
    status !== 'finished' &&
      el('p', {}, 'You have entered. You are called to each game on any page, as its clock starts.'),
    status === 'open' && row(button('Leave', leave)),
  ];
}

/** @param {Tournament} tournament */
function standingsOf({ standings = [], currency, status }) {
  /** @type {import('../ui/widgets.js').Column<(typeof standings)[number]>[]} */
  const [place, player, points, prize] = [
    { title: 'Place', cell: (line) => line.place },
    {
      title: 'Player',
      cell: (line) => el('span', {}, asName(line.name ?? line.player), line.player === me()?.id && ' (you)'),
    },
    { title: 'Points', numeric: true, cell: (line) => inHalves(line.points) },
    { title: 'Prize', numeric: true, cell: (line) => line.prize !== undefined && money(line.prize, currency) },
  ];
  const columns = status === 'open' ? [player] : [place, player, points, ...(status === 'finished' ? [prize] : [])];
  return table(standings, columns, 'Nobody has entered yet.');
}

/** @type {(tournament: Tournament, gamesAt: string) => Child} */
function roundsOf({ rounds = [], standings = [], format, status }, gamesAt) {
  if (rounds.length === 0) return status === 'running' && aside('The draw is waiting for the entrants’ seeds.');
  const lines = new Map(standings.map((line) => [line.player, line]));
  /** @type {(pairing: (typeof rounds)[number]['pairings'][number]) => Node} */
  const board = ({ players, games, points, decidedBy = '' }) =>
    el(
      'li',
      { class: players.includes(me()?.id ?? '') && 'own' },
      players.map((player, seat) =>
        el(
          'div',
          { class: points?.[seat] === 0 && 'lost' },
          el('small', { title: 'Seeding' }, lines.get(player)?.seeding),
          asName(lines.get(player)?.name ?? player),
          el('b', {}, points && inHalves(points[seat])),
        ),
      ),
      el(
        'p',
        { class: 'games' },
        REASONS[decidedBy],
        games.map((game, index) => {
          const label = !points && index === games.length - 1 ? 'Being played' : `Game ${index + 1}`;
          return el('a', { href: `${gamesAt}/${game}`, 'data-key': game }, label);
        }),
      ),
    );
  const title = format === 'knockout' ? 'The bracket' : 'The rounds';
  const columns = rounds.map(({ pairings }, index) =>
    el('div', {}, el('h3', {}, `Round ${index + 1}`), el('ol', {}, pairings.map(board))),
  );
  return panel(
    title,
    el('div', { class: `rounds ${format}`, tabindex: 0, role: 'group', 'aria-label': title }, columns),
  );
}

/** @param {Tournament} tournament */
async function tellDraw(tournament) {
  const withheld = tournament.draw?.seeds.filter(({ commitment, seed }) => commitment && !seed).length ?? 0;
  const missing = withheld > 0 ? ` It lacks ${count(withheld, 'promised seed')}, and each cost a pairing.` : '';
  try {
    const yours = (await client().seeds.checkDraw(tournament)) ? ', yours among them' : '';
    return aside(`This browser has checked the draw: the seeding follows from its seeds${yours}.${missing}`);
  } catch (failure) {
    if (!(failure instanceof FoulPlay)) throw failure;
    return warning(`The draw cannot be trusted: ${failure.message}.`);
  }
}
