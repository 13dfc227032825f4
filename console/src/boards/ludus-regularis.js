/** @import { Board, Scene } from './index.js' */
import { arcade } from '../art/arcade.js';
import { die } from '../art/dice.js';
import { GOLD, INK, IVORY, label, ornament, path, place, ring, VERMILION } from '../art/shapes.js';
import { seatLetter, shield, tincture } from '../art/shields.js';
import { el, say, svg } from '../ui/dom.js';
import { count, listed } from '../ui/text.js';

/** @typedef {{ worth: number, name: string, latin: string, dice: string, holder?: number }} Virtue */
/** @typedef {{ seat: number, dice: number[], letters?: string[], taken: number[] }} Throw */
/** @typedef {{ virtues: Virtue[], players: { score: number, unions: number[][] }[], lastThrow?: Throw }} View */

/** @type {Record<string, string>} */
const DRAWS = {
  simple: 'Your throw wins its virtue, unless that is taken.',
  letters:
    'Your throw wins its virtue only if the cubes show all the vowels of its Latin name, and the pyramid one of its consonants.',
  rapid: 'Your throw wins every free virtue that has the same total.',
};

/** @type {(view: View, worth: number) => Virtue} */
const virtueWorth = ({ virtues }, worth) => virtues[virtues.length - worth];

/** @param {Throw} thrown */
const keyOf = ({ dice }) => dice.slice(0, 3).sort().join('-');

/** @type {(faces: (number | string)[], left: number, tumbling?: boolean) => SVGElement[]} */
const dice = (faces, left, tumbling) =>
  faces.map((face, bay) => place([left + bay * 200, 152], 1.25, die(bay < 3 ? 6 : 4, face, { tumbling })));

/**
 * @param {View} view
 * @param {Virtue} virtue
 */
function tablet(view, { worth, name, latin, dice: numbers, holder }) {
  const union = view.players.flatMap(({ unions }) => unions).find((pair) => pair.includes(worth));
  const partner = union?.find((other) => other !== worth);
  const thrown = view.lastThrow && (view.lastThrow.taken.includes(worth) || keyOf(view.lastThrow) === numbers);
  const state = holder === undefined ? 'free' : `held by ${seatLetter(holder)}`;
  const joined = partner ? `, in union with ${virtueWorth(view, partner).name}` : '';
  const fit = (/** @type {string} */ text, /** @type {number} */ most) =>
    text.length > most ? { textLength: 110, lengthAdjust: 'spacingAndGlyphs' } : {};
  return svg(
    'svg',
    { viewBox: '0 0 124 84', role: 'img', 'aria-label': `${name}, ${numbers}, worth ${worth}, ${state}${joined}` },
    svg('rect', {
      x: 2,
      y: 2,
      width: 120,
      height: 80,
      rx: 5,
      fill: thrown ? '#f7dd8f' : IVORY,
      stroke: thrown ? INK : GOLD,
      'stroke-width': thrown ? 4 : 1.5,
    }),
    holder !== undefined &&
      svg('rect', { x: 2, y: 2, width: 120, height: 80, rx: 5, fill: tincture(holder), opacity: 0.17 }),
    label([62, 17], 18, name, { 'font-weight': 700, fill: INK, ...fit(name, 11) }),
    label([62, 36], 12.5, latin, { fill: VERMILION, ...fit(latin, 12) }),
    holder === undefined ? label([20, 64], 17, worth, { class: 'margin-note' }) : place([21, 62], 0.95, shield(holder)),
    partner
      ? [
          path(ring(62, 64, 7) + ring(72, 64, 7), { fill: 'none', stroke: INK, 'stroke-width': 2 }),
          label([100, 64], 15, `${worth}·${partner}`, { fill: INK }),
        ]
      : label([88, 64], 18, numbers, { fill: INK }),
  );
}

/** @param {Scene<View>} scene */
function draw({ view, game, moving }) {
  const lettered = game.options.draw === 'letters';
  const { lastThrow } = view;
  const faces = lastThrow?.letters ?? lastThrow?.dice ?? (lettered ? ['', '', '', ''] : [0, 0, 0]);
  const bays = lettered ? 6 : 5;
  const free = view.virtues.filter(({ holder }) => holder === undefined).length;
  const caption = `${lastThrow ? `${keyOf(lastThrow)} · ` : ''}${count(free, 'virtue')} left`;
  return el(
    'div',
    { class: 'virtue-table' },
    svg(
      'svg',
      { viewBox: `0 0 ${bays * 200} 260`, role: 'img', 'aria-label': caption },
      arcade(bays),
      dice(faces, 300, moving && Boolean(lastThrow)),
      lastThrow && place([100, 150], 3.2, shield(lastThrow.seat)),
      place(
        [bays * 200 - 100, 140],
        1,
        label([0, 0], 84, free, { fill: IVORY }),
        label([0, 58], 40, 'left', { fill: GOLD }),
      ),
    ),
    el(
      'div',
      { class: 'virtues' },
      view.virtues.map((virtue) => tablet(view, virtue)),
    ),
  );
}

/** @param {Scene<View>} scene */
function tell({ view, before, name }) {
  const { lastThrow } = view;
  if (!lastThrow) return undefined;
  const { seat, letters, taken } = lastThrow;
  const thrown = say`${name(seat)} throws ${keyOf(lastThrow)}${letters && ` (${letters.join(', ')})`}`;
  const named = (/** @type {number[]} */ worths) => listed(worths.map((worth) => virtueWorth(view, worth).name));
  if (taken.length === 0) {
    const virtue = /** @type {Virtue} */ (view.virtues.find(({ dice: numbers }) => numbers === keyOf(lastThrow)));
    const why = virtue.holder === undefined ? `the dice do not spell ${virtue.latin}` : `${virtue.name} is taken`;
    return [say`${thrown}, but ${why}.`];
  }
  const known = before.players[seat].unions.map(String);
  const formed = view.players[seat].unions.filter((union) => !known.includes(String(union)));
  return [say`${thrown}, and wins ${named(taken)}.`, formed.map((union) => `${named(union)} form a union.`).join(' ')];
}

/** @type {Board<View>} */
export const board = {
  origin: 'Cambrai, 10th century',
  blurb: 'Wibold’s dice game for clergy. Throw for 56 virtues, and join them in unions.',
  cover: () => ornament('0 0 800 260', arcade(4), dice(['A', 'IO', 'AEI', 'MNPR'], 100)),
  draw,
  tell,
  endings: { 'all-drawn': 'with the best score' },
  seat: ({ players }, seat) => ({
    emblem: shield(seat),
    role: `Score ${players[seat].score}, ${count(players[seat].unions.length, 'union')}`,
  }),
  rules: (options) => ({
    source: [
      'Three dice can fall in 56 ways, and each way has its virtue.',
      DRAWS[String(options.draw)],
      'Two of your virtues whose numbers add up to 21 form a union, shown by two rings and their worths.',
    ],
    rulings: [
      'Charity is worth 56, and so on down to Humility at 1. A union scores twice its higher virtue.',
      'When every virtue is taken, the best score wins the pot. A tie goes to the highest virtue.',
      'The Latin names, but for PAX and GAUDIUM, are reconstructed from the English.',
    ],
  }),
};
