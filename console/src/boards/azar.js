/** @import { Board, Scene } from './index.js' */
import { arcade } from '../art/arcade.js';
import { diceInBays } from '../art/dice.js';
import { GOLD, INK, IVORY, label, ornament, place, range, VERMILION } from '../art/shapes.js';
import { shield } from '../art/shields.js';
import { say, svg } from '../ui/dom.js';
import { listed } from '../ui/text.js';

/** @typedef {{ dice: number[], total: number, azar: boolean }} Throw */
/** @typedef {{ sides: number, caster?: number, opponentPoint?: number, casterPoint?: number, lastThrow?: Throw }} View */

/** @param {number} sides */
const pointsOf = (sides) => (sides === 6 ? { lowest: 7, highest: 14 } : { lowest: 8, highest: 19 });

/**
 * Every total in three rows: the low azars, the points, and the high azars.
 *
 * @param {View} view
 */
function totals({ sides, caster = 0, casterPoint, opponentPoint, lastThrow }) {
  const { lowest, highest } = pointsOf(sides);
  const rows = [
    { from: 3, to: lowest - 1, y: 300, azar: true },
    { from: lowest, to: highest, y: 386, azar: false },
    { from: highest + 1, to: 3 * sides, y: 472, azar: true },
  ];
  const gap = 576 / (highest - lowest + 1);
  return rows.map(({ from, to, y, azar }) => [
    ...range(to - from + 1).map((index) => {
      const total = from + index;
      const owner = total === casterPoint ? caster : total === opponentPoint ? 1 - caster : undefined;
      const thrown = total === lastThrow?.total;
      return place(
        [300 + (index - (to - from) / 2) * gap, y],
        1,
        thrown && svg('circle', { r: 27, fill: GOLD, stroke: INK, 'stroke-width': 2.5 }),
        svg('circle', { r: 21, fill: azar ? VERMILION : IVORY, stroke: INK }),
        label([0, 0], 23, total, { fill: azar ? IVORY : INK, 'font-weight': 700 }),
        owner !== undefined && place([0, -37], 1.1, shield(owner)),
      );
    }),
    ...(azar ? [70, 530].map((x) => label([x, y], 22, 'azar', { class: 'margin-note' })) : []),
  ]);
}

/** @param {Scene<View>} scene */
function draw({ view, moving }) {
  const { sides, lastThrow } = view;
  const outcome = lastThrow
    ? `${lastThrow.dice.join(' + ')} = ${lastThrow.total}${lastThrow.azar ? ', azar' : ''}`
    : 'No throw yet';
  return svg(
    'svg',
    { viewBox: '0 0 600 514', role: 'img', 'aria-label': outcome },
    svg('rect', { x: 2, y: 200, width: 596, height: 312, rx: 4, fill: '#f1e3bf', stroke: GOLD, 'stroke-width': 4 }),
    arcade(3),
    diceInBays(sides, lastThrow?.dice ?? [0, 0, 0], moving && Boolean(lastThrow)),
    label([300, 240], 24, outcome, { 'font-weight': 700, fill: INK }),
    totals(view),
  );
}

/** @param {Scene<View>} scene */
function tell({ view, before, game, name }) {
  const { caster, lastThrow } = view;
  if (caster === undefined || !lastThrow) return undefined;
  const thrown = say`${name(caster)} throws ${listed(lastThrow.dice)}, which make ${lastThrow.total}.`;
  if (game.result) return [thrown];
  if (view.opponentPoint === undefined) return [thrown, "That is the opponent's point, so the game begins again."];
  if (before.opponentPoint === undefined) return [thrown, say`That becomes the point of ${name(1 - caster)}.`];
  if (before.casterPoint === undefined) return [thrown, "That becomes the caster's own point."];
  return [thrown, `It is neither ${view.casterPoint} nor ${view.opponentPoint}, so the caster throws again.`];
}

/** @type {Board<View>} */
export const board = {
  origin: 'Castile, 1283',
  blurb: 'Three dice and two points, over in a few throws. It gave us the word “hazard”.',
  cover: () => ornament('0 0 600 260', arcade(3), diceInBays(6, [6, 5, 4])),
  draw,
  tell,
  endings: {
    azar: 'by an azar on the first throw',
    reazar: "by the caster's azar on the second throw",
    point: 'on their point',
  },
  seat({ caster, casterPoint, opponentPoint }, seat) {
    const [role, point] = seat === caster ? ['Caster', casterPoint] : ['Opponent', opponentPoint];
    return { emblem: shield(seat), role: caster === undefined ? undefined : point ? `${role}, point ${point}` : role };
  },
  rules(options) {
    const { lowest, highest } = pointsOf(Number(options.sides));
    return {
      source: [
        `The caster makes every throw. A total from ${lowest} to ${highest} is a point, and any other is an azar.`,
        "On the first throw an azar wins. A point becomes the opponent's.",
        "On the second an azar loses, and the opponent's point starts the game again. Any other point becomes the caster's.",
        'Then the caster throws until one of the two points comes, and its owner takes both stakes.',
      ],
      rulings: ['Each player rolls one die, and the higher is the caster.'],
    };
  },
};
