// Tells the player, on any page, of invitations, of games that begin or end, and of their place in a tournament.

/** @import { Game, Tournament } from './types.js' */
import { loadCatalogue, money, titleOf } from './api/catalogue.js';
import { get } from './api/http.js';
import { learnEveryName } from './api/invitations.js';
import { asName } from './api/names.js';
import { onNews, watch } from './api/news.js';
import { me, session } from './api/session.js';
import { isMine } from './calls.js';
import { tellInvitation } from './pages/invitations.js';
import { el, say } from './ui/dom.js';
import { isAt } from './ui/navigation.js';
import { notify } from './ui/notices.js';

/** The stream names each open invitation whenever it connects. */
const announced = new Set();

/** By then a player who has just sat down is at the game anyway. */
const ARRIVING_MS = 1500;

/** @type {Map<string, AbortController>} the tournaments that the player has a game in */
const followed = new Map();

export function announceNews() {
  session.addEventListener('change', () => [...followed.keys()].forEach(unfollow));
  onNews(['game'], followTournament);
  onNews(['matched'], ({ game }) => setTimeout(() => announceStart(game).catch(console.warn), ARRIVING_MS));
  onNews(['tournament'], announcePlace);
  onNews(['game-over'], ({ game }) => isAt(`/games/${game}`) || announceEnd(game).catch(console.warn));
  onNews(['invited'], ({ table }) => passOnInvitation(table).catch(console.warn));
}

/** @param {Game} game */
function followTournament(game) {
  const { tournament, status } = game;
  if (tournament && isMine(game) && !followed.has(tournament) && status !== 'closed') {
    const following = new AbortController();
    followed.set(tournament, following);
    watch('tournaments', tournament, following);
  }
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
