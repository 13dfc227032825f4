/** @import { Board, Scene } from './index.js' */
/** @import { Point } from '../art/shapes.js' */
import { die } from '../art/dice.js';
import { heptagon, HEPTAGON_BOX, planetPiece, PLANETS, sevenSidedTable } from '../art/heavens.js';
import {
  between,
  glide,
  GOLD,
  INK,
  IVORY,
  label,
  LAPIS,
  ornament,
  outline,
  path,
  place,
  range,
  regular,
} from '../art/shapes.js';
import { ignoreRepeat, spot } from '../art/spots.js';
import { el, say, svg } from '../ui/dom.js';
import { count, listed } from '../ui/text.js';

/** @typedef {{ point: number, seat: number, pieces: number }} Stack */
/**
 * @typedef {object} View
 * @property {number} round
 * @property {number} rounds
 * @property {{ planet: string, home: number, pieces: number }[]} players
 * @property {Stack[]} points
 * @property {number[]} dice
 * @property {{ seat: number, from: number, to: number, die: number, captured?: number }} [lastMove]
 */

const POINTS = 49;
const SIDES = Object.keys(PLANETS).reverse();
const CORNERS = regular(7, 498);

/**
 * @param {number} distance round the edge, in points
 * @param {number} depth 1 at the edge, and 0 at the centre
 * @returns {Point}
 */
function onTable(distance, depth) {
  const side = Math.floor(distance / 7);
  return between([0, 0], between(CORNERS[side % 7], CORNERS[(side + 1) % 7], distance / 7 - side), depth);
}

/** @type {(point: number, height?: number) => Point} */
const pieceAt = (point, height = 0) => onTable(point + 0.5, 0.935 - height * 0.036);

/** @param {number} point */
const lane = (point) =>
  outline([onTable(point, 1), onTable(point + 1, 1), onTable(point + 1, 0.56), onTable(point, 0.56)]);

/** @type {(view: View, point: number) => Stack | undefined} */
const stackOn = (view, point) => view.points.find((stack) => stack.point === point);

/**
 * Where a listed action lands. The count skips each other seat's home while that seat holds it with two pieces.
 *
 * @param {View} view
 * @param {string} action
 */
function moveOf(view, action) {
  const [from, pips] = action.split('+').map(Number);
  const mover = stackOn(view, from)?.seat;
  let to = from;
  for (let left = pips; left > 0;) {
    to = (to + 1) % POINTS;
    const held = stackOn(view, to);
    if (!(held && held.seat !== mover && held.pieces > 1 && view.players[held.seat].home === to)) left--;
  }
  return { action, from, to, pips, captures: (stackOn(view, to)?.seat ?? mover) !== mover };
}

function emptyTable() {
  const points = range(POINTS).map((point) => {
    const { colour, ink } = PLANETS[SIDES[Math.floor(point / 7)]];
    const home = point % 7 === 0;
    const spike = outline([onTable(point + 0.04, 1), onTable(point + 0.96, 1), onTable(point + 0.5, 0.56)]);
    return [
      path(spike, {
        fill: home ? colour : point % 2 ? '#c9a765' : '#a8553a',
        stroke: INK,
        'stroke-width': home ? 2 : 0.8,
      }),
      label(onTable(point + 0.5, 1.055), 25, point, { fill: ink, 'font-weight': home ? 700 : 400 }),
    ];
  });
  return svg(
    'g',
    {},
    sevenSidedTable(SIDES),
    heptagon(498, { fill: '#f1e3bf' }),
    points,
    heptagon(250, { fill: LAPIS, stroke: GOLD, 'stroke-width': 6 }),
    heptagon(234, { fill: 'none', stroke: GOLD, 'stroke-width': 1.5 }),
  );
}

/**
 * @param {Stack} stack
 * @param {Point} [arrivingFrom]
 */
function pile({ point, seat, pieces }, arrivingFrom) {
  const drawn = range(pieces).map((height) => place(pieceAt(point, height), 1.6, planetPiece(SIDES[seat])));
  const top = /** @type {SVGElement} */ (drawn.pop());
  return [
    ...drawn,
    arrivingFrom ? glide(top, [arrivingFrom, pieceAt(point, pieces - 1)]) : top,
    pieces > 1 && label(pieceAt(point, pieces + 1.7), 30, pieces, { class: 'haloed' }),
  ];
}

/** @type {(values: number[], tumbling?: boolean) => SVGElement[]} */
const diceTray = (values, tumbling) =>
  values.map((value, index) => place([(index - (values.length - 1) / 2) * 128, 0], 1.08, die(7, value, { tumbling })));

/** @param {Scene<View>} scene */
function draw({ view, game, moment, mySeat, moving, actions, act, picked, pick }) {
  const moves = actions.filter((action) => action !== 'roll').map((action) => moveOf(view, action));
  const offered = moves.filter(({ from }) => String(from) === picked);
  const last = view.lastMove;
  const justMoved = moving && moment.action?.action.includes('+');
  const origins = [...new Set(moves.map(({ from }) => from))]
    .filter((from) => !offered.some(({ to }) => to === from))
    .map((from) => {
      const key = String(from);
      const press = () => pick(key === picked ? undefined : key);
      return spot(
        { key, name: `Point ${from}`, kind: 'origin', picked: key === picked, press },
        path(lane(from), { class: 'area' }),
      );
    });
  const targets = offered.map(({ action, to, pips }) =>
    spot(
      { key: String(to), name: `Play the ${pips} to point ${to}`, kind: 'target', press: () => act(action) },
      path(lane(to), { class: 'area landing' }),
      place(
        onTable(to + 0.5, 0.62),
        1,
        svg('circle', { r: 19, class: 'dot' }),
        label([0, 0], 27, pips, { fill: IVORY }),
      ),
    ),
  );
  const summary = view.points.map(({ point, seat, pieces }) => `${pieces} of ${SIDES[seat]} on ${point}`).join(', ');
  const picture = svg(
    'svg',
    { viewBox: HEPTAGON_BOX, role: 'group', 'aria-label': summary },
    emptyTable(),
    last && path(lane(last.from) + lane(last.to), { class: 'trail' }),
    view.points.map((stack) => pile(stack, justMoved && stack.point === last?.to ? pieceAt(last.from) : undefined)),
    game.turn && place([0, -128], 2.4, planetPiece(SIDES[game.turn.seat])),
    diceTray(view.dice, moving && moment.rolls.length > 0),
    view.round > 0 && label([0, 125], 30, `Round ${view.round} of ${view.rounds}`, { fill: GOLD }),
    origins,
    targets,
  );
  // A point is too narrow for a finger on a phone, so every move is also a button.
  const buttons = moves.map(({ action, from, to, captures }) =>
    el(
      'button',
      { onclick: () => act(action), onkeydown: ignoreRepeat, class: captures && 'primary' },
      `${from} → ${to}`,
      captures && ' captures',
    ),
  );
  return [picture, mySeat >= 0 && el('div', { class: 'row moves', role: 'group', 'aria-label': 'Moves' }, buttons)];
}

/** @param {Scene<View>} scene */
function tell({ view, moment: { action, rolls }, name }) {
  if (!action) return undefined;
  if (rolls.length > 0) {
    const blocked = view.dice.length === 0 && 'None of them can be played.';
    return [say`${name(action.seat)} throws ${listed(rolls[0].values)}.`, blocked];
  }
  if (!view.lastMove) return undefined;
  const { seat, from, to, die: pips, captured } = view.lastMove;
  return [
    say`${name(seat)} plays the ${pips}, from point ${from} to ${to}.`,
    captured !== undefined && say`It captures a piece from ${name(captured)}, who pays a stake.`,
  ];
}

/** @type {Board<View>} */
export const board = {
  origin: 'Castile, 1283',
  blurb: 'A cousin of backgammon for seven. Every lone piece that you catch is worth a stake.',
  cover: () =>
    ornament(
      HEPTAGON_BOX,
      emptyTable(),
      range(7).map((seat) => pile({ point: 7 * seat, seat, pieces: 7 })),
      diceTray([7, 3, 5]),
    ),
  draw,
  tell,
  tellMove: (action) => action.replace(/(\d+)\+(\d+)/, 'plays the $2 from point $1'),
  seat({ players }, seat) {
    const { planet, pieces } = players[seat];
    return { emblem: planetPiece(planet), role: `${planet}, ${count(pieces, 'piece')}`, out: pieces === 0 };
  },
  rules: (options) => ({
    source: [
      'Each of seven players starts with seven pieces on a home point.',
      "A move does not count another player's home while two or more of that player's pieces are on it.",
      'Land on a lone piece and it leaves the game. Its owner pays you a stake.',
    ],
    rulings: [
      'Throw three seven-sided dice. Each moves one piece up the ring, in any order, and must be played if it can be.',
      "You may pass two or more of another player's pieces, but not stop on them.",
      `The game ends when one player alone has pieces, or after ${count(Number(options.rounds), 'round')}. Everyone is paid the stakes that they hold.`,
    ],
  }),
};
