/** @import { Rules, Table, Ticket, Visit } from '../types.js' */
import { catalogue, money, PLAY_MONEY, rulesOf } from '../api/catalogue.js';
import { onHint } from '../api/hints.js';
import { items } from '../api/http.js';
import { learnEveryName } from '../api/invitations.js';
import { learnNames } from '../api/names.js';
import { findMatch, playTheHouse } from '../api/seating.js';
import { me } from '../api/session.js';
import { boardFor, boards } from '../boards/index.js';
import { el, refill } from '../ui/dom.js';
import { every, oneAtATime } from '../ui/timing.js';
import { aside, button, linkButton, panel, row, table } from '../ui/widgets.js';
import { gameList, playersAt } from './games.js';
import { invitationsPanel } from './invitations.js';
import { guestName } from './join.js';

const REFRESH_MS = 4000;
const QUICK_STAKE = 10;
const BOTS_AFTER_SECONDS = 20;

/** @param {string} rules */
const quickOffer = (rules) => ({ rules, currency: PLAY_MONEY, stake: QUICK_STAKE });

/** @param {Visit} visit */
export function lobbyPage({ signal }) {
  const mine = el('div');
  const others = el('div', { class: 'columns' });
  /** @type {() => unknown} */
  const refresh = oneAtATime(() => showActivity(mine, others, refresh).catch(console.warn));
  refresh();
  every(REFRESH_MS, signal, () => document.hidden || refresh());
  onHint(['invited', 'matched', 'game-over'], refresh, signal);

  const offered = [...boards.keys()].flatMap((id) => catalogue.games.filter((rules) => rules.id === id));
  return el('div', { class: 'page' }, hero(), mine, el('div', { class: 'cards' }, offered.map(card)), others);
}

function hero() {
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
      row(
        !me() && guestName(),
        button('Play Escaques now', () => playTheHouse(quickOffer('escaques')), { class: 'primary large' }),
      ),
      aside(`Against the house, for play money: ${money(QUICK_STAKE, PLAY_MONEY)} (maravedís) a stake.`),
    ),
    boardFor('escaques').cover(),
  );
}

/** @param {Rules} rules */
function card({ id, title, seats }) {
  const { cover, origin, blurb } = boardFor(id);
  const players = seats.min === seats.max ? seats.min : `${seats.min} to ${seats.max}`;
  return el(
    'article',
    { class: 'card', 'aria-label': title },
    el('div', { class: 'cover' }, cover()),
    el('h2', {}, title),
    aside(`${origin} · ${players} players`),
    el('p', {}, blurb),
    row(
      button('Play the house', () => playTheHouse(quickOffer(id)), { class: 'primary' }),
      button('Find a match', () => findMatch({ ...quickOffer(id), botsAfterSeconds: BOTS_AFTER_SECONDS })),
    ),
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
  const [tables, running, playing, tickets, invitations] = await Promise.all([
    items('/tables', { limit: 20 }),
    items('/games', { status: 'running', limit: 6 }),
    player ? items('/games', { status: 'running', player }) : [],
    player ? items('/tickets') : [],
    player ? items('/tables', { invited: 'true' }) : [],
  ]);
  await Promise.all([learnNames([...tables, ...running, ...playing]), learnEveryName(invitations)]);
  const waiting = /** @type {Ticket[]} */ (tickets)
    .filter(({ status }) => status === 'waiting')
    .map(({ id, rules }) => linkButton(`#/tickets/${id}`, `Finding a match at ${rulesOf(rules).title}`));
  refill(
    mine,
    invitationsPanel(invitations, refresh),
    playing.length + waiting.length > 0 &&
      panel('Your games', playing.length > 0 && gameList(playing, ''), row(waiting)),
  );
  refill(
    others,
    panel('Open tables', tableList(tables)),
    panel('Being played', gameList(running, 'No game is running.')),
  );
}

/** @param {Table[]} tables */
function tableList(tables) {
  const way = (/** @type {Table} */ { id, seats }) =>
    linkButton(`#/tables/${id}`, seats.some(({ player }) => player === me()?.id) ? 'Return' : 'Join');
  return table(
    tables,
    [
      { title: 'Game', cell: ({ rules }) => el('b', {}, rulesOf(rules).title) },
      { title: 'Seated', cell: (open) => el('span', {}, playersAt(open), ` (${open.seats.length} of ${open.size})`) },
      { title: 'Buy-in', numeric: true, cell: ({ buyIn, currency }) => money(buyIn, currency) },
      { title: '', cell: way },
    ],
    'Nobody is waiting. Open a table, and send its link to a friend.',
  );
}
