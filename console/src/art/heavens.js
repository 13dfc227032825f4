// The signs, planets and aspects. They are drawn, since many systems would show their characters as emoji.

import { svg } from '../ui/dom.js';
import { GOLD, INK, IVORY, LAPIS, outline, path, regular, ring, sector } from './shapes.js';

const MINIMS = 'M-11-8q2 0 2 3V7M-9-4c0-5 6-5 6 0V7M-3-4c0-5 6-5 6 0';

/** In order from Aries. Each glyph is a stroke within 12 of its centre. */
export const SIGNS = Object.entries({
  Aries: 'M0 10V0C0-12-10-11-10-4q0 3 3 3M0 0C0-12 10-11 10-4q0 3-3 3',
  Taurus: `${ring(0, 4, 6)}M-9-10C-5-10-6-2 0-2S5-10 9-10`,
  Gemini: 'M-9-10Q0-6 9-10M-9 10Q0 6 9 10M-4-8V8M4-8V8',
  Cancer: `M10-5Q0-11-8-6${ring(-6, -3, 3.5)}M-10 5Q0 11 8 6${ring(6, 3, 3.5)}`,
  Leo: `${ring(-6, 3, 3.5)}M-3 1C-8-12 8-13 5-2C3 5 2 10 6 10q3 0 4-3`,
  Virgo: `${MINIMS}V4q0 6 6 7M3-1c6-6 11 5-3 11`,
  Libra: 'M-10 8H10M-10 3H-3.5a6 6 0 1 1 7 0H10',
  Scorpio: `${MINIMS}V4q0 4 4 4h4M8 5l3 3-3 3`,
  Sagittarius: 'M-9 9 9-9M0-9H9V0M-7-1 1 7',
  Capricorn: 'M-11-7q3-2 4 2L-5 4-1-8Q2-9 2 0C2 10 10 9 10 4S3-1 2 6Q1 11-3 10',
  Aquarius: 'M-11-2l5-4 2 4 5-4 2 4 5-4 3 4M-11 7l5-4 2 4 5-4 2 4 5-4 3 4',
  Pisces: 'M-8-10Q0 0-8 10M8-10Q0 0 8 10M-8 0H8',
});

/** @type {Record<string, string>} */
export const ASPECTS = {
  conjunction: `${ring(-3, 3, 5)}M1-1 8-8`,
  sextile: 'M-9 0H9M-5-8 5 8M5-8-5 8',
  square: 'M-7-7H7V7H-7Z',
  trine: 'M0-8 9 7H-9Z',
  opposition: `${ring(-5, 5, 3.5)}${ring(5, -5, 3.5)}M-2 2 2-2`,
};

/**
 * The colours are the manuscript's. Mercury's is "many", so its piece has a rim of the others'.
 *
 * @type {Record<string, { colour: string, ink: string, glyph: string }>}
 */
export const PLANETS = {
  Moon: { colour: '#fdfaf0', ink: INK, glyph: 'M1-9A9 9 0 1 0 8 4 8 8 0 0 1 1-9Z' },
  Mercury: { colour: '#8fc1cf', ink: INK, glyph: `${ring(0, -1, 4.5)}M0 3.5V11M-4 7.5H4M-4.5-10a4.5 4.5 0 0 0 9 0` },
  Venus: { colour: '#6f3a8c', ink: IVORY, glyph: `${ring(0, -4, 5.5)}M0 1.5V11M-4.5 6.5h9` },
  Sun: { colour: '#f0bf3a', ink: INK, glyph: ring(0, 0, 8) + ring(0, 0, 1) },
  Mars: { colour: '#b92f1e', ink: IVORY, glyph: `${ring(-2.5, 2.5, 6)}M2-2 8-8M2-8H8V-2` },
  Jupiter: { colour: '#2a7048', ink: IVORY, glyph: 'M-8-5C-6-11 2-9-1-3Q-3 2-8 4H8M4-9V10' },
  Saturn: { colour: '#26211f', ink: IVORY, glyph: 'M-4-10V6M-8-6H1M-4 0C0-6 8-3 4 4Q1 9 5 10' },
};

/** @type {(d: string, colour: string) => SVGElement} */
export const glyph = (d, colour) => path(d, { class: 'glyph', stroke: colour });

/**
 * A planet's piece, of radius 16.
 *
 * @param {string} name
 */
export function planetPiece(name) {
  const { colour, ink, glyph: mark } = PLANETS[name];
  const motley = ['Mars', 'Sun', 'Jupiter', 'Venus', 'Sun', 'Mars', 'Jupiter', 'Sun'].map((other, eighth) =>
    path(sector(12, 15.5, eighth * 45, eighth * 45 + 45), { fill: PLANETS[other].colour }),
  );
  return svg(
    'g',
    {},
    svg('circle', { r: 16, fill: colour, stroke: INK, 'stroke-width': 1.2 }),
    name === 'Mercury' ? motley : svg('circle', { r: 14.2, fill: 'none', stroke: GOLD, 'stroke-width': 1 }),
    svg('g', { transform: 'scale(.92)' }, glyph(mark, ink)),
  );
}

/** What a seven-sided board fits in. */
export const HEPTAGON_BOX = '-560 -572 1120 1092';

/** @type {(radius: number, attributes: Record<string, string | number>) => SVGElement} */
export const heptagon = (radius, attributes) =>
  path(outline(regular(7, radius)), { 'stroke-linejoin': 'round', ...attributes });

/**
 * The seven-sided table, with a border for each planet, anticlockwise from the top.
 *
 * @param {string[]} planets
 */
export function sevenSidedTable(planets) {
  const [outer, inner] = [regular(7, 552), regular(7, 500)];
  const borders = planets.map((name, side) => {
    const next = (side + 1) % 7;
    const d = outline([outer[side], outer[next], inner[next], inner[side]]);
    return path(d, { fill: PLANETS[name].colour, stroke: GOLD, 'stroke-width': 3 });
  });
  return svg(
    'g',
    {},
    heptagon(564, { fill: GOLD, stroke: INK, 'stroke-width': 4 }),
    heptagon(554, { fill: LAPIS, stroke: INK, 'stroke-width': 2 }),
    borders,
  );
}
