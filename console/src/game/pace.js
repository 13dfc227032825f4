// Six bots take their turns in a blink. The console shows each in its turn, and so runs a little behind the game.

/** @import { Slot } from '../api/store.js' */
/** @import { GameRecord } from './record.js' */
import { serverNow } from '../api/news.js';
import { slot } from '../api/store.js';
import { field, select } from '../ui/widgets.js';

const LONGEST_LAG_MS = 40_000;

/** @type {Slot<number>} */
const chosen = slot('pace');

/** How long a turn stays on show. At 0 the console goes straight to the present. */
export const paceMs = () => chosen.get() ?? 800;

/** @param {() => void} onChange */
export function paceChooser(onChange) {
  const control = select(
    [
      [1800, 'Stately'],
      [800, 'Lively'],
      [250, 'Brisk'],
      [0, 'At once'],
    ],
    paceMs(),
  );
  control.addEventListener('change', () => {
    chosen.set(Number(control.value));
    onChange();
  });
  return field('Pace', control);
}

/**
 * How long to dwell on a moment. Catching up may use only a quarter of the time that the player has left.
 *
 * @param {GameRecord} record
 * @param {number} index
 */
export function dwellMs({ moments, head, mySeat }, index) {
  const { action, payments } = moments[index];
  const weight = !action ? 0.125 : payments.length > 0 ? 1.8 : 1;
  const allowed = head.turn?.seat === mySeat ? (Date.parse(head.turn.deadline) - serverNow()) / 4 : Infinity;
  return Math.min(paceMs() * weight, Math.min(allowed, LONGEST_LAG_MS) / (moments.length - index));
}
