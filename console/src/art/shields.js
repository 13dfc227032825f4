import { svg } from '../ui/dom.js';
import { INK, IVORY, label, path } from './shapes.js';

const TINCTURES = ['#b23420', '#27489a', '#2a7048', '#6f3a8c', '#8a5a12', '#16707a', '#a02c62', '#3a3330'];

/** @param {number} seat */
export const tincture = (seat) => TINCTURES[seat % TINCTURES.length];

/** @param {number} seat */
export const seatLetter = (seat) => String.fromCharCode(65 + seat);

/**
 * A seat's arms, within 16 of the origin. The letter tells them apart where the colour does not.
 *
 * @param {number} seat
 */
export const shield = (seat) =>
  svg(
    'g',
    {},
    path('M-13-14h26V1q0 10-13 15Q-13 11-13 1Z', { fill: tincture(seat), stroke: INK, 'stroke-width': 1.2 }),
    label([0, -1], 19, seatLetter(seat), { fill: IVORY, 'font-weight': 700 }),
  );
