/** @import { Game } from '../types.js' */
import { serverNow } from '../api/news.js';
import { el } from '../ui/dom.js';
import { duration } from '../ui/text.js';
import { every } from '../ui/timing.js';

const URGENT_SECONDS = 10;

/** @param {Pick<Game, 'turn' | 'turnSeconds'>} game */
export function timeLeft({ turn, turnSeconds }) {
  const left = turn ? Math.ceil((Date.parse(turn.deadline) - serverNow()) / 1000) : 0;
  const seconds = Math.max(0, Math.min(left, turnSeconds));
  return { seconds, text: duration(seconds) };
}

/**
 * @param {() => Game} current
 * @param {AbortSignal} signal
 */
export function turnClock(current, signal) {
  const face = el('span', { class: 'clock turn', role: 'timer', 'aria-label': 'Time left' });
  const tick = () => {
    const game = current();
    const { seconds, text } = timeLeft(game);
    face.hidden = !game.turn;
    face.classList.toggle('urgent', seconds <= URGENT_SECONDS);
    face.style.setProperty('--left', `${(100 * seconds) / game.turnSeconds}%`);
    face.textContent = text;
  };
  tick();
  every(250, signal, tick);
  return face;
}
