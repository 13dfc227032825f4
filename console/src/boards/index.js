/** @import { Child } from '../ui/dom.js' */
/** @import { Moment } from '../game/moments.js' */
/** @import { Game, Options } from '../types.js' */

/** A board is registered by its game's `rules` id, which also names its file. The lobby shows them in this order. */
const GAMES = [
  'escaques',
  'astronomical-tables',
  'grant-acedrex',
  'welschschach',
  'azar',
  'book-of-dice',
  'ludus-regularis',
];

/**
 * One moment of a game, as a board is given it.
 *
 * @template View
 * @typedef {object} Scene
 * @property {Game} game
 * @property {View} view
 * @property {View} before the view at the moment before
 * @property {Moment} moment
 * @property {(seat: number) => Node} name
 * @property {number} mySeat -1 for someone who watches
 * @property {boolean} moving whether to animate what just happened
 * @property {string[]} actions those that the viewer may take now
 * @property {(action: string) => void} act
 * @property {string | undefined} picked the place from which the viewer is about to move
 * @property {(place: string | undefined) => void} pick
 */

/**
 * @template View
 * @typedef {object} Board
 * @property {string} origin where and when the game is from
 * @property {string} blurb
 * @property {() => SVGElement} cover its picture in the lobby
 * @property {(scene: Scene<View>) => Child} draw
 * @property {(view: View, seat: number) => { emblem: SVGElement, role?: string, out?: boolean }} seat
 *   the emblem lies within 16 of the origin
 * @property {(scene: Scene<View>) => Child[] | undefined} tell sentences on a throw or move; none leaves it to the log's
 * @property {(action: string) => string} [tellMove] a move in words, from the log alone
 * @property {(values: number[]) => string} [tellFaces] a roll in words, where its numbers stand for something
 * @property {(view: View) => string | undefined} [advise] what the player in turn must do, beyond moving
 * @property {Record<string, string>} [endings] how a winner wins, for each `reason` that is this game's own
 * @property {(options: Options) => { source: string[], rulings: string[] }} rules
 * @property {(options: Options) => string[]} [buttons] which of `roll`, `draw` and `resign` it has; `roll` if absent
 */

/** @type {Map<string, Board<any>>} */
export const boards = new Map(
  await Promise.all(GAMES.map(async (id) => /** @type {const} */ ([id, (await import(`./${id}.js`)).board]))),
);

/** @param {string} rules */
export function boardFor(rules) {
  const board = boards.get(rules);
  if (!board) throw new Error(`The console has no board for "${rules}".`);
  return board;
}
