// What goes on whichever page is open: the purse in the masthead, revealing seeds, invitations, and calls to the table.

/** @import { Balance } from './types.js' */
import { loadCatalogue, money } from './api/catalogue.js';
import { onHint } from './api/hints.js';
import { get, items } from './api/http.js';
import { learnEveryName } from './api/invitations.js';
import { asName } from './api/names.js';
import { me, session } from './api/session.js';
import { revealWhenDue } from './fair/seeds.js';
import { tellInvitation } from './pages/invitations.js';
import { el, fill, part } from './ui/dom.js';
import { complain, notify } from './ui/notices.js';
import { oneAtATime } from './ui/timing.js';

export function attendToPlayer() {
  const refreshPurse = oneAtATime(() => showPurse().catch(console.warn));
  session.addEventListener('change', refreshPurse);
  onHint(['connected', 'balance-changed'], refreshPurse);
  onHint(['connected'], () => revealOverdueSeeds().catch(complain));
  onHint(['matched'], ({ game = '' }) => revealWhenDue(game).catch(complain));
  onHint(['your-turn'], ({ game = '' }) => callToTable(game));
  onHint(['invited'], ({ table = '' }) => passOnInvitation(table).catch(console.warn));
  refreshPurse();
}

async function showPurse() {
  const player = me();
  if (!player) return fill(part('#purse'), el('a', { href: '#/join' }, 'Sign in'));
  await loadCatalogue();
  /** @type {Balance[]} */
  const [first] = await items(`/players/${player.id}/balances`);
  const funds = first && el('b', {}, money(first.available, first.currency));
  fill(part('#purse'), el('a', { href: '#/account', 'data-key': 'purse' }, asName(player.name), funds));
}

async function revealOverdueSeeds() {
  const starting = await items('/games', { player: me()?.id, status: 'starting' });
  await Promise.all(starting.map(({ id }) => revealWhenDue(id)));
}

/** @param {string} id */
async function passOnInvitation(id) {
  const [table] = await Promise.all([get(`/tables/${id}`), loadCatalogue()]);
  await learnEveryName([table]);
  if (table.status !== 'open' || location.hash.startsWith(`#/tables/${id}`)) return;
  notify([tellInvitation(table), ' ', el('a', { href: `#/tables/${id}` }, 'See the table')]);
}

/** @param {string} game */
function callToTable(game) {
  // The lobby lists such games itself, and a player on the way to one needs no call.
  if (/^(#\/?)?$|^#\/(new|tables|tickets)\//.test(location.hash) || location.hash.startsWith(`#/games/${game}`)) return;
  notify(['It is your turn. ', el('a', { href: `#/games/${game}` }, 'Go to the game')]);
}
