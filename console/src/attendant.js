// What goes on whichever page is open: the purse, the connection and revealing seeds.

/** @import { Balance, Game } from './types.js' */
import { loadCatalogue, money } from './api/catalogue.js';
import { FoulPlay } from './api/client.js';
import { get, items } from './api/http.js';
import { asName } from './api/names.js';
import { onNews } from './api/news.js';
import { lapsed, me, session } from './api/session.js';
import { isMine } from './calls.js';
import { keepReceipt, revealForDraw, revealWhenDue } from './fair/seeds.js';
import { el, fill, part } from './ui/dom.js';
import { complain } from './ui/notices.js';
import { oneAtATime } from './ui/timing.js';

export function attendToPlayer() {
  const refreshPurse = oneAtATime(() => showPurse().catch(console.warn));
  session.addEventListener('change', () => {
    refreshPurse();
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
  const { id, status, seats, awaitingSeeds } = game;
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
