// What goes on whichever page is open: the purse, the connection, revealing seeds, invitations, starts and endings.

/** @import { Balance, Game, Tournament } from './types.js' */
import { loadCatalogue, money, titleOf } from './api/catalogue.js';
import { FoulPlay } from './api/client.js';
import { get, items } from './api/http.js';
import { learnEveryName } from './api/invitations.js';
import { asName } from './api/names.js';
import { onNews, watch } from './api/news.js';
import { lapsed, me, session } from './api/session.js';
import { isMine } from './calls.js';
import { keepReceipt, revealForDraw, revealWhenDue } from './fair/seeds.js';
import { tellInvitation } from './pages/invitations.js';
import { el, fill, part, say } from './ui/dom.js';
import { isAt } from './ui/navigation.js';
import { complain, notify } from './ui/notices.js';
import { oneAtATime } from './ui/timing.js';

/** The stream names each open invitation whenever it connects. */
const announced = new Set();

/** By then a player who has just sat down is at the game anyway. */
const ARRIVING_MS = 1500;

/** @type {Map<string, AbortController>} the tournaments that the player has a game in */
const followed = new Map();

export function attendToPlayer() {
  const refreshPurse = oneAtATime(() => showPurse().catch(console.warn));
  session.addEventListener('change', () => {
    refreshPurse();
    [...followed.keys()].forEach(unfollow);
    if (lapsed.get() !== undefined) complain('Your sign-in has run out. Please sign in again.');
  });
  onNews(['connected', 'balance-changed'], refreshPurse);
  onNews(['connected'], () => (part('#link').hidden = true));
  onNews(['disconnected'], () => (part('#link').hidden = false));
  onNews(
    ['connected', 'draw-begun'],
    oneAtATime(() => attendDraws().catch(console.warn)),
  );
  onNews(['game'], attendGame);
  onNews(['matched'], ({ game }) => setTimeout(() => announceStart(game).catch(console.warn), ARRIVING_MS));
  onNews(['tournament'], announcePlace);
  onNews(['game-over'], ({ game }) => isAt(`/games/${game}`) || announceEnd(game).catch(console.warn));
  onNews(['invited'], ({ table }) => passOnInvitation(table).catch(console.warn));
  refreshPurse();
}

async function showPurse() {
  const player = me();
  if (!player) return fill(part('#purse'), el('a', { href: '#/join' }, 'Sign in'));
  await loadCatalogue();
  /** @type {Balance[]} */
  const balances = await items(`/players/${player.id}/balances`);
  const first = balances.find(({ available, held }) => available + held > 0) ?? balances[0];
  const funds = first && el('b', {}, money(first.available, first.currency));
  fill(part('#purse'), el('a', { href: '#/account', 'data-key': 'purse' }, asName(player.name), funds));
}

/** @param {Game} game */
function attendGame(game) {
  const { id, status, seats, awaitingSeeds, tournament } = game;
  if (tournament && isMine(game) && !followed.has(tournament) && status !== 'closed') {
    const following = new AbortController();
    followed.set(tournament, following);
    watch('tournaments', tournament, following);
  }
  if (awaitingSeeds.some((seat) => seats[seat].player === me()?.id)) {
    revealWhenDue(id).catch((failure) =>
      complain(failure instanceof FoulPlay ? `Your seed stays secret, because ${failure.message}.` : failure),
    );
  }
  if (status === 'closed' && isMine(game)) keepReceipt(id, 'closed');
}

async function attendDraws() {
  const player = me()?.id;
  const running = player ? await items('/tournaments', { player, status: 'running' }) : [];
  await Promise.all(running.map(async ({ id }) => revealForDraw(await get(`/tournaments/${id}`))));
}

/** @param {string} id */
function unfollow(id) {
  followed.get(id)?.abort();
  followed.delete(id);
}

/** @param {Tournament} tournament */
function announcePlace({ id, name, status, currency, standings }) {
  const line = standings?.find(({ player }) => player === me()?.id);
  if (!followed.has(id) || !line || status === 'running') return;
  unfollow(id);
  const prize = line.prize ? `a prize of ${money(line.prize, currency)}` : 'no prize';
  const how =
    status === 'finished'
      ? `is over. You have place ${line.place}, and ${prize}`
      : 'is cancelled, and your fee is given back';
  notify(say`${el('a', { href: `#/tournaments/${id}` }, asName(name))} ${how}.`);
}

/** @param {string} id */
async function announceStart(id) {
  const { rules, result, seats } = await get(`/games/${id}`);
  const isAgainstTheHouse = seats.filter((/** @type {Game['seats'][number]} */ { bot }) => !bot).length === 1;
  if (result || isAgainstTheHouse || isAt(`/games/${id}`)) return;
  notify(say`Your game of ${titleOf(rules)} has begun. ${el('a', { href: `#/games/${id}` }, 'Go to it')}`);
}

/** @param {string} id */
async function announceEnd(id) {
  const { rules } = await get(`/games/${id}`);
  notify(say`Your game of ${titleOf(rules)} is over. ${el('a', { href: `#/games/${id}` }, 'See how it ended')}`);
}

/** @param {string} id */
async function passOnInvitation(id) {
  if (announced.has(id)) return;
  announced.add(id);
  const [table] = await Promise.all([get(`/tables/${id}`), loadCatalogue()]);
  await learnEveryName([table]);
  if (table.status !== 'open' || isAt(`/tables/${id}`)) return;
  notify([tellInvitation(table), ' ', el('a', { href: `#/tables/${id}` }, 'See the table')]);
}
