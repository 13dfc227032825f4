import { readAll } from '../../api/staff.js';
import { label, path } from '../../art/shapes.js';
import { el, svg } from '../../ui/dom.js';
import { count } from '../../ui/text.js';
import { aside } from '../../ui/widgets.js';

/** @typedef {{ sides: number, rolls: number, faces: number[], pValue?: number }} Statistics */

const [WIDTH, FLOOR, TALLEST] = [320, 150, 125];

export async function diceStatistics() {
  /** @type {Statistics[]} */
  const dice = (await readAll('/dice/statistics')).filter(({ rolls }) => rolls > 0);
  if (dice.length === 0) return aside('No die has been rolled yet.');
  const key = 'The dashed line is an even share. A fair die puts a face within the band about 19 times in 20.';
  return el('div', {}, el('div', { class: 'plots' }, dice.map(plot)), aside(key));
}

/** @param {Statistics} statistics */
function plot({ sides, rolls, faces, pValue }) {
  const even = rolls / sides;
  const spread = 2 * Math.sqrt(even * (1 - 1 / sides));
  const scale = TALLEST / Math.max(...faces, even + spread);
  const y = (/** @type {number} */ times) => FLOOR - Math.max(0, times) * scale;
  const step = WIDTH / sides;
  const bars = faces.map((times, face) => [
    svg('rect', { x: (face + 0.2) * step, y: y(times), width: 0.6 * step, height: times * scale, class: 'bar' }),
    label([(face + 0.5) * step, 10], 11, times.toLocaleString('en')),
    label([(face + 0.5) * step, FLOOR + 13], 15, face + 1, { 'font-weight': 700 }),
  ]);
  const test = pValue === undefined ? 'too few to test' : `p = ${pValue.toPrecision(2)}`;
  return el(
    'figure',
    {},
    el('figcaption', {}, el('b', {}, `${sides} sides`), ` · ${count(rolls, 'roll')} · ${test}`),
    svg(
      'svg',
      { viewBox: `0 0 ${WIDTH} 175`, role: 'img', 'aria-label': `Times that each face came up: ${faces.join(', ')}` },
      path(`M0 ${y(even + spread)}H${WIDTH}V${y(even - spread)}H0Z`, { class: 'band' }),
      bars,
      path(`M0 ${y(even)}H${WIDTH}`, { class: 'even' }),
    ),
  );
}
