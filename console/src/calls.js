// Calls a player to each game that waits for them, on any page, for as long as it waits.

/** @import { Game } from './types.js' */
import { loadCatalogue, titleOf } from './api/catalogue.js';
import { onNews } from './api/news.js';
import { me, session } from './api/session.js';
import { timeLeft } from './game/clock.js';
import { el, fill, part } from './ui/dom.js';
import { isAt } from './ui/navigation.js';

const WANTED = 'Your turn · ';

/** @type {Map<string, Game>} */
const waiting = new Map();

/** @param {{ seats: { player: string }[] }} game */
export const isMine = ({ seats }) => seats.some(({ player }) => player === me()?.id);

export function callToGames() {
  onNews(['game'], async (game) => {
    const { id, turn, seats, autoRoll } = game;
    const wanted = turn && seats[turn.seat].player === me()?.id && !(autoRoll && turn.actions.includes('roll'));
    if (wanted) waiting.set(id, game);
    else waiting.delete(id);
    await loadCatalogue().catch(console.warn);
    showCalls();
  });
  // A new connection names again the games that are still going, and not those that have closed meanwhile.
  onNews(['connected'], forgetAll);
  session.addEventListener('change', forgetAll);
  setInterval(showCalls, 500);
}

function forgetAll() {
  waiting.clear();
}

function showCalls() {
  const bar = part('#calls');
  const elsewhere = [...waiting.values()].filter(({ id }) => !isAt(`/games/${id}`));
  const ids = elsewhere.map(({ id }) => id).join();
  // A link that was replaced would lose a press under way.
  if (bar.dataset.games !== ids) fill(bar, elsewhere.map(call));
  bar.dataset.games = ids;
  bar.querySelectorAll('.clock').forEach((clock, index) => (clock.textContent = timeLeft(elsewhere[index]).text));
  const title = document.title.replace(WANTED, '');
  document.title = waiting.size > 0 ? WANTED + title : title;
}

/** @param {Game} game */
const call = ({ id, rules }) =>
  el(
    'a',
    { href: `#/games/${id}`, 'data-key': id },
    `It is your turn at ${titleOf(rules)}. Go to the game`,
    el('span', { class: 'clock', 'aria-hidden': 'true' }),
  );
