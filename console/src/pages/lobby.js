/** @import { Terms } from '../api/offers.js' */
/** @import { Rules, Table, Ticket, Tournament, Visit } from '../types.js' */
import { catalogue, money, PLAY_MONEY, rulesOf } from '../api/catalogue.js';
import { items } from '../api/http.js';
import { learnEveryName } from '../api/invitations.js';
import { learnNames } from '../api/names.js';
import { onNews } from '../api/news.js';
import { housePlays, priced, termsOf, usualCurrency } from '../api/offers.js';
import { findMatch, playTheHouse } from '../api/seating.js';
import { me } from '../api/session.js';
import { boardFor, boards } from '../boards/index.js';
import { isMine } from '../calls.js';
import { el, refill } from '../ui/dom.js';
import { explain } from '../ui/notices.js';
import { every, oneAtATime, sleep } from '../ui/timing.js';
import { aside, button, linkButton, panel, row, table, warning } from '../ui/widgets.js';
import { gameList, playersAt } from './games.js';
import { invitationsPanel } from './invitations.js';
import { guestName } from './join.js';
import { tournamentList } from './tournaments.js';

const REFRESH_MS = 4000;
const FIRST_LOOK_MS = 1500;
const BOTS_AFTER_SECONDS = 20;

/** @type {(rules: string, terms: Terms) => { rules: string, currency: string, stake: number }} */
const quickOffer = (rules, { currency, usualStake }) => ({ rules, currency, stake: usualStake });

/** @param {Visit} visit */
export async function lobbyPage({ signal }) {
  const terms = await termsOf(await usualCurrency());
  const trouble = el('p', { class: 'warning', role: 'alert', hidden: true });
  const mine = el('div', { class: 'page' });
  const others = el('div', { class: 'columns' }, el('progress', { 'aria-label': 'Loading the tables' }));
  /** @type {() => unknown} */
  const refresh = oneAtATime(async () => {
    try {
      await showActivity(mine, others, refresh);
      trouble.hidden = true;
    } catch (failure) {
      trouble.textContent = `The tables and games cannot be listed, so this page may be out of date. ${explain(failure)}`;
      trouble.hidden = false;
    }
  });
  // Shown with its lists, so that no button moves under a finger as they come.
  await Promise.race([refresh(), sleep(FIRST_LOOK_MS)]);
  every(REFRESH_MS, signal, () => document.hidden || refresh());
  onNews(['invited', 'matched', 'game-over'], refresh, signal);

  const offered = [...boards.keys()].flatMap((id) => catalogue.games.filter((rules) => rules.id === id));
  const cards = offered.map((rules) => card(rules, terms));
  return el('div', { class: 'page' }, trouble, hero(terms), mine, el('div', { class: 'cards' }, cards), others);
}

/** @param {Terms} terms */
function hero(terms) {
  const offer = quickOffer('escaques', terms);
  const kind = offer.currency === PLAY_MONEY ? 'play money (maravedís)' : 'real money';
  return el(
    'section',
    { class: 'hero' },
    el(
      'div',
      {},
      el('h1', {}, 'The games of the wise king'),
      el(
        'p',
        { class: 'lead' },
        'Games of dice and board from the old books, played for stakes. Your browser has a hand in every roll, ',
        'and can check each one afterwards.',
      ),
      terms.paused && warning(`Play for ${terms.currency} is paused. Running games go on.`),
      housePlays(terms, offer) && [
        row(
          !me() && guestName(),
          button(priced('Play Escaques', offer), () => playTheHouse(offer), { class: 'primary large' }),
        ),
        aside(`Against the house, for ${kind}. You bring 12 stakes of ${money(offer.stake, offer.currency)}.`),
      ],
    ),
    boardFor('escaques').cover(),
  );
}

/** @type {(rules: Rules, terms: Terms) => Node} */
function card({ id, title, seats }, terms) {
  const { cover, origin, blurb } = boardFor(id);
  const players = seats.min === seats.max ? seats.min : `${seats.min} to ${seats.max}`;
  const offer = quickOffer(id, terms);
  const withHouse = housePlays(terms, offer);
  const match = () => findMatch({ ...offer, botsAfterSeconds: withHouse ? BOTS_AFTER_SECONDS : undefined });
  return el(
    'article',
    { class: 'card', 'aria-label': title },
    el('div', { class: 'cover' }, cover()),
    el('h2', {}, title),
    aside(`${origin} · ${players} players`),
    el('p', {}, blurb),
    terms.rules.includes(id)
      ? row(
          withHouse && button(priced('Play the house', offer), () => playTheHouse(offer), { class: 'primary' }),
          button(priced('Find a match', offer), match),
        )
      : row(aside(`It is not played for ${offer.currency} here.`)),
    el('a', { href: `#/new/${id}` }, 'Invite friends, or set the terms'),
  );
}

/**
 * @param {Element} mine
 * @param {Element} others
 * @param {() => unknown} refresh
 */
async function showActivity(mine, others, refresh) {
  const player = me()?.id;
  /** @type {[Table[], any[], any[], any[], Ticket[], Table[], Tournament[]]} */
  const [tables, running, starting, playing, tickets, invitations, tournaments] = await Promise.all([
    items('/tables', { limit: 200 }),
    items('/games', { status: 'running', limit: 6 }),
    player ? items('/games', { status: 'starting', player }) : [],
    player ? items('/games', { status: 'running', player }) : [],
    player ? items('/tickets') : [],
    player ? items('/tables', { invited: 'true' }) : [],
    player ? items('/tournaments', { player }) : [],
  ]);
  const own = tables.filter((open) => isMine(open) || (player && open.creator === player));
  const open = tables.filter((one) => !own.includes(one)).slice(0, 20);
  const games = [...starting, ...playing];
  await Promise.all([learnNames([...own, ...open, ...running, ...games]), learnEveryName(invitations)]);
  const waiting = tickets
    .filter(({ status }) => status === 'waiting')
    .map(({ id, rules }) => linkButton(`#/tickets/${id}`, `Finding a match at ${rulesOf(rules).title}`));
  const entered = tournaments.filter(({ status }) => status === 'open' || status === 'running');
  refill(
    mine,
    invitationsPanel(invitations, refresh),
    games.length + own.length + waiting.length + entered.length > 0 &&
      panel(
        'Your games',
        games.length > 0 && gameList(games, ''),
        own.length > 0 && tableList(own, 'Return'),
        entered.length > 0 && tournamentList(entered, '#/tournaments'),
        row(waiting),
      ),
  );
  refill(
    others,
    panel('Open tables', tableList(open, 'See the table')),
    panel('Being played', gameList(running, 'No game is running.')),
  );
}

/** @type {(tables: Table[], way: string) => Node} */
function tableList(tables, way) {
  return table(
    tables,
    [
      {
        title: 'Game',
        cell: ({ rules, invite }) => el('span', {}, el('b', {}, rulesOf(rules).title), invite && ' (private)'),
      },
      { title: 'Seated', cell: (open) => el('span', {}, playersAt(open), ` (${open.seats.length} of ${open.size})`) },
      { title: 'Buy-in', numeric: true, cell: ({ buyIn, currency }) => money(buyIn, currency) },
      { title: '', cell: ({ id }) => linkButton(`#/tables/${id}`, way) },
    ],
    'Nobody is waiting. Open a table, and send its link to a friend.',
  );
}
