import { svg } from '../ui/dom.js';
import { path, polar, range, ring } from './shapes.js';

const BASE = 'M22 93h56v-7q0-6-6-6H28q-6 0-6 6z';

const MANE = range(13)
  .map((tuft) => polar(35, tuft * 30 + 15))
  .map(([x, y], tuft) => `${tuft === 0 ? 'M' : 'A10 10 0 0 0 '}${x + 50} ${y + 46}`)
  .join('');

/**
 * Each kind in a square of 100: its body, and the lines on it. Every outline differs, to be known at a phone's size.
 *
 * @type {Record<string, [body: string, lines: string]>}
 */
const KINDS = {
  pawn: ['M50 32a11 11 0 0 1 7 19l5 5-6 2q1 13 10 22H34q9-9 10-22l-6-2 5-5a11 11 0 0 1 7-19z', ''],
  rook: ['M27 16h11v9h7v-9h10v9h7v-9h11v20l-8 6 4 38H31l4-38-8-6z', 'M37 42h26M45 74V62a5 5 0 0 1 10 0v12'],
  knight: [
    'M31 80c0-14 15-20 17-32-6 4-12 4-18 10-6 4-16-2-14-8l16-24 2-15 10 9c27 0 35 28 30 60z',
    `${ring(37, 34, 1)}M53 28q15 14 13 44`,
  ],
  bishop: ['M50 8c16 16 28 34 17 52l-5 4 7 16H31l7-16-5-4C22 42 34 24 50 8z', 'M50 30v22M41 40h18M40 64h20'],
  queen: [
    `M30 80 16 34l18 19 2-29 14 26 14-26 2 29 18-19-14 46z${[ring(15, 30, 5), ring(36, 19, 5), ring(64, 19, 5), ring(85, 30, 5)].join('')}`,
    'M34 69h32',
  ],
  king: ['M46 4h8v9h9v8h-9v13c16-12 37 0 28 19L69 80H31L18 53c-9-19 12-31 28-19V21h-9v-8h9z', 'M50 40v28M34 69h32'],
  aanca: [
    'M51 11c8 0 10 8 8 15l-1 11q20-4 34-27 5 18-4 28l5 3-11 9 4 4-13 5 1 6H60l8 15H32l8-15H26l1-6-13-5 4-4-11-9 5-3Q3 28 8 10q14 23 35 27l1-11-12 1q4-16 19-16z',
    `${ring(50, 19, 0.6)}M22 39l15 8M29 53l10 2M78 39l-15 8M71 53l-10 2`,
  ],
  rhinoceros: [
    'M42 80l-2-10c-10 4-26 3-29-7l2-11C5 42 4 24 11 8q5 25 19 35l6-15 8 14 18-7 6-18 9 17c16 10 14 32 1 46z',
    `${ring(50, 52, 1)}M15 63h13M68 46q8 14-4 27`,
  ],
  lion: [
    `${MANE}Z`,
    `M33 30q17-9 34 0 5 24-9 37H42Q28 54 33 30z${ring(42, 40, 0.8)}${ring(58, 40, 0.8)}M46 50h8l-4 5zM44 60l6-4 6 4`,
  ],
  crocodile: [
    'M36 80l3-8-31-3q-6-6 1-9l6 2 5-7 5 7 5-7 5 7 5-6 15 1-11-8-6 3-1-8-7 3-1-8-7 2-1-8-9 1q-9-8 0-12l42 13c2-13 17-13 19-1l8 1v8l9 3-4 8 8 6-7 6 3 8-12 6z',
    `${ring(63, 36, 1)}M70 54l4 4M66 67l4 4`,
  ],
  giraffe: [
    'M42 80l8-46-17 4q-11 0-11-8l20-13-1-13h6l2 10 4-10 6 1-3 12 13-3-7 11 10 55z',
    `${ring(45, 24, 0.6)}${ring(57, 44, 1.4)}${ring(55, 57, 1.6)}${ring(62, 67, 1.6)}${ring(52, 72, 1.4)}`,
  ],
};

/**
 * A piece in a square of 100 from the origin. A kind with no drawing is a plain man that bears its initial.
 *
 * @param {string} kind
 * @param {string} side `white` or `black`
 */
export function chessman(kind, side) {
  const [body, lines] = KINDS[kind] ?? ['M30 80V40a20 20 0 0 1 40 0v40z', ''];
  return svg(
    'g',
    { class: `chessman ${side}` },
    path(body),
    path(kind === 'pawn' ? 'M29 93h42v-7q0-6-6-6H35q-6 0-6 6z' : BASE),
    path(lines, { class: 'lines' }),
    !KINDS[kind] && svg('text', { x: 50, y: 66, 'font-size': 34, 'text-anchor': 'middle' }, kind[0].toUpperCase()),
  );
}
