/** @import { Stage } from './stage.js' */
import { ornament, path } from '../art/shapes.js';
import { el, svg } from '../ui/dom.js';

/**
 * Each seat's stakes through the game. Every seat has a strip of its own, on one scale, so no colours need matching.
 *
 * @param {Stage} stage
 */
export function stakesPlot({ record: { head, moments }, board, name }) {
  const histories = head.seats.map((_, seat) => {
    let held = head.buyIn / head.stake;
    return moments.map(({ payments, payouts }) => {
      for (const { from, to, stakes } of payments) held += to === seat ? stakes : from === seat ? -stakes : 0;
      return payouts ? payouts[seat] / head.stake : held;
    });
  });
  const most = histories.flat().reduce((one, other) => Math.max(one, other));
  const strips = histories.map((history, seat) => {
    const steps = history.map((stakes, index) => `V${most - stakes}H${index + 1}`).join('');
    const cursor = path(`M.5 0V${most}`, { class: 'cursor' });
    const value = el('b', { class: 'numeric' });
    const story = `From ${history[0]} stakes to ${history.at(-1)}`;
    const plot = svg(
      'svg',
      {
        viewBox: `0 0 ${history.length} ${most}`,
        preserveAspectRatio: 'none',
        class: 'strip',
        role: 'img',
        'aria-label': story,
      },
      path(`M0 ${most}${steps}V${most}`, { class: 'held' }),
      cursor,
    );
    const emblem = ornament('-17 -17 34 34', board.seat(head.view, seat).emblem);
    return { history, cursor, value, row: el('li', {}, emblem, name(seat), plot, value) };
  });
  return {
    element: el(
      'figure',
      { class: 'stakes-plot' },
      el('figcaption', {}, `Stakes through the game, from 0 to ${most}`),
      el(
        'ol',
        {},
        strips.map(({ row }) => row),
      ),
    ),
    /** @param {number} index */
    pointAt(index) {
      for (const { history, cursor, value } of strips) {
        cursor.setAttribute('transform', `translate(${index})`);
        value.textContent = String(history[index]);
      }
    },
  };
}
