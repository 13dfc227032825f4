/** @import { Board, Scene } from './index.js' */
import { arcade } from '../art/arcade.js';
import { diceInBays } from '../art/dice.js';
import { GOLD, INK, label, ornament, place } from '../art/shapes.js';
import { shield } from '../art/shields.js';
import { say, svg } from '../ui/dom.js';
import { capital, listed } from '../ui/text.js';

/** @typedef {{ seat: number, dice: number[], total?: number }} Throw */
/**
 * @typedef {object} View
 * @property {number} sides
 * @property {number} [caster]
 * @property {number} [casterTotal]
 * @property {number} [opponentTotal]
 * @property {number} [pair]
 * @property {Throw} [lastThrow]
 */

/** @type {Record<string, { title: string, aim: string, figure?: boolean }>} */
const GAMES = {
  mayores: { title: 'Mayores', aim: 'the higher total of three dice' },
  menores: { title: 'Menores', aim: 'the lower total of three dice' },
  riffa: { title: 'Riffa', aim: 'the higher total of a pair and one more die' },
  tanto: { title: 'Tanto', aim: 'one die that equals the other two together', figure: true },
  triga: { title: 'Triga', aim: 'three alike, or an azar', figure: true },
  'par-con-as': { title: 'Par con as', aim: 'two alike, with an ace beside them', figure: true },
};

/** @type {(view: View, seat: number) => number | undefined} */
const totalOf = ({ caster, casterTotal, opponentTotal }, seat) => (seat === caster ? casterTotal : opponentTotal);

/**
 * The last die of a riffa lies beside the pair that it is added to.
 *
 * @param {Throw} thrown
 */
function facesOf({ dice, total = 0 }) {
  const paired = (total - dice[0]) / 2;
  return dice.length === 1 ? [paired, paired, dice[0]] : dice;
}

/** @param {Throw | undefined} thrown */
function outcomeOf(thrown) {
  if (!thrown) return 'No throw yet';
  return thrown.total === undefined ? listed(thrown.dice) : `${facesOf(thrown).join(' + ')} = ${thrown.total}`;
}

/** @param {Scene<View>} scene */
function draw({ view, game, moving }) {
  const { sides, lastThrow } = view;
  const { title, aim, figure } = GAMES[String(game.options.game)];
  const outcome = outcomeOf(lastThrow);
  return svg(
    'svg',
    { viewBox: '0 0 600 420', role: 'img', 'aria-label': `${title}: ${outcome}` },
    svg('rect', { x: 2, y: 200, width: 596, height: 218, rx: 4, fill: '#f1e3bf', stroke: GOLD, 'stroke-width': 4 }),
    arcade(3),
    diceInBays(sides, lastThrow ? facesOf(lastThrow) : [0, 0, 0], moving && Boolean(lastThrow)),
    lastThrow && place([40, 240], 0.9, shield(lastThrow.seat)),
    label([300, 240], 24, outcome, { 'font-weight': 700, fill: INK }),
    label([300, figure ? 315 : 290], 32, title, { 'font-weight': 700, fill: INK }),
    label([300, figure ? 360 : 328], 22, capital(aim), { fill: INK }),
    !figure &&
      [0, 1].map((seat) =>
        place(
          [180 + seat * 200, 380],
          1.4,
          shield(seat),
          label([42, 0], 26, totalOf(view, seat) ?? '–', { 'font-weight': 700, fill: INK }),
        ),
      ),
  );
}

/** @param {Scene<View>} scene */
function tell({ view, game, name }) {
  const { caster, casterTotal, pair, lastThrow } = view;
  if (caster === undefined || !lastThrow) return undefined;
  const { seat, dice, total } = lastThrow;
  const thrown = say`${name(seat)} throws ${listed(dice)}${total !== undefined && `, for a total of ${total}`}.`;
  const { aim, figure } = GAMES[String(game.options.game)];
  if (figure)
    return [thrown, game.result ? `That is the figure: ${aim}.` : 'That is not the figure, so the dice pass.'];
  if (game.result) return [thrown];
  if (total === undefined) {
    return [
      thrown,
      pair ? 'That is a pair, so one more die makes the total.' : 'That is no pair, so they throw again.',
    ];
  }
  return [
    thrown,
    casterTotal ? say`${name(1 - caster)} must beat that.` : 'The totals are equal, so both throw again.',
  ];
}

/** @type {Board<View>} */
export const board = {
  origin: 'Castile, 1283',
  blurb: 'Six quick games for three dice. Throw the better total, or be the first to throw a figure.',
  cover: () => ornament('0 0 600 260', arcade(3), diceInBays(8, [8, 8, 1])),
  draw,
  tell,
  endings: { figure: 'with the figure', total: 'with the better total' },
  seat(view, seat) {
    const role = [seat === view.caster ? 'Caster' : 'Opponent', totalOf(view, seat)].filter(Boolean).join(', total ');
    return { emblem: shield(seat), role: view.caster === undefined ? undefined : role };
  },
  rules({ game, sides }) {
    const { title, aim, figure } = GAMES[String(game)];
    const azar = sides === 6 ? 'up to 6, or of 15 and over' : 'up to 7, or of 20 and over';
    return {
      source: [
        `${title} is won by ${aim}.`,
        ...(game === 'triga' ? [`An azar is a total of ${azar}.`] : []),
        ...(game === 'riffa' ? ['Throw two dice until they are alike, and then the third once.'] : []),
      ],
      rulings: [
        'Each player rolls one die, and the higher is the caster, who throws first.',
        figure
          ? 'The players throw by turns, until one of them wins both stakes.'
          : 'The better total takes both stakes, and equal totals start again.',
        ...(game === 'triga' ? ['The source’s “par” means three alike.'] : []),
        ...(game === 'par-con-as' ? ['Three aces count.'] : []),
      ],
    };
  },
};
