/** @import { Point } from './shapes.js' */
import { svg } from '../ui/dom.js';
import { INK, IVORY, label, outline, path, place, regular, VERMILION } from './shapes.js';

const BONE = { fill: IVORY, stroke: INK, 'stroke-width': 3, 'stroke-linejoin': 'round' };

/** Which places of a three-by-three grid each number fills. */
const PIPS = ['', '4', '26', '246', '0268', '02468', '023568', '0234568', '01235678'];

/**
 * The seven-sided die of the manuscript is a five-sided prism, and the eight-sided one is made of triangles.
 *
 * @type {Record<number, string>}
 */
const OUTLINES = {
  4: 'M0-52 58 42H-58Z',
  6: 'M-31-45h62q14 0 14 14v62q0 14-14 14h-62q-14 0-14-14v-62q0-14 14-14Z',
  7: outline(regular(5, 56)),
  8: outline(regular(6, 56)) + outline(regular(3, 56)),
};

/**
 * A die about 100 across, around the origin.
 *
 * @param {number} sides
 * @param {number | string} face a number of pips, or letters
 */
export function die(sides, face, { tumbling = false } = {}) {
  const body = path(OUTLINES[sides] ?? OUTLINES[6], BONE);
  const marks = typeof face === 'string' ? letters(face, sides) : pips(face, sides);
  return svg('g', { class: tumbling ? 'die tumbling' : 'die' }, body, marks);
}

/** @type {(sides: number, faces: number[], tumbling?: boolean) => SVGElement[]} a die in each bay of an arcade */
export const diceInBays = (sides, faces, tumbling) =>
  faces.map((face, bay) => place([100 + bay * 200, 152], 1.2, die(sides, face, { tumbling })));

/** @type {(number: number, sides: number) => SVGElement[]} */
function pips(number, sides) {
  if (sides === 8) return number > 0 ? [label([0, 1], 46, number, { 'font-weight': 700, fill: INK })] : [];
  const gap = sides === 7 ? 20 : 23;
  return [...PIPS[number]].map(Number).map((cell) =>
    svg('circle', {
      cx: ((cell % 3) - 1) * gap,
      cy: (Math.floor(cell / 3) - 1) * gap + (sides === 7 ? 3 : 0),
      r: gap / 3,
      fill: number === 1 ? VERMILION : INK,
    }),
  );
}

/** @type {(text: string, sides: number) => SVGElement[]} */
function letters(text, sides) {
  const half = Math.ceil(text.length / 2);
  const lines = text.length > 3 ? [text.slice(0, half), text.slice(half)] : [text];
  const size = sides === 4 ? 23 : 29;
  return lines.map((line, index) => {
    /** @type {Point} */
    const at = [0, (index - (lines.length - 1) / 2) * size + (sides === 4 ? 13 : 0)];
    return label(at, size, line, { 'font-weight': 700, fill: VERMILION });
  });
}
