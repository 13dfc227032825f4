// What the chess games share: everything but their pieces' moves.

/** @import { Board, Scene } from './index.js' */
/** @import { Point } from '../art/shapes.js' */
import { chessman } from '../art/chessmen.js';
import { glide, GOLD, label, LAPIS, ornament, path, place, range } from '../art/shapes.js';
import { shield } from '../art/shields.js';
import { spot } from '../art/spots.js';
import { el, say, svg } from '../ui/dom.js';
import { capital } from '../ui/text.js';

/**
 * @typedef {object} View
 * @property {number} size
 * @property {number} [white]
 * @property {Record<string, string>} pieces
 * @property {Record<string, string>} kinds
 * @property {{ from: string, to: string }} [lastMove]
 * @property {string} [check]
 * @property {string} [rolled]
 */

const FRAME = 40;

/** @type {(file: number, rank: number) => string} */
const squareName = (file, rank) => String.fromCharCode(97 + file) + (rank + 1);

/** @type {(view: View, square: string) => { kind: string, side: string } | undefined} */
function pieceOn({ pieces, kinds }, square) {
  const letter = pieces[square];
  return letter ? { kind: kinds[letter.toUpperCase()], side: letter in kinds ? 'white' : 'black' } : undefined;
}

/** @type {(files: number, ranks: number, dark: string) => SVGElement} */
function chequers(files, ranks, dark) {
  const [width, height] = [files * 100, ranks * 100];
  const squares = range(files * ranks)
    .map((index) => [index % files, Math.floor(index / files)])
    .filter(([column, line]) => (column + line) % 2 === 1)
    .map(([column, line]) => `M${column * 100} ${line * 100}h100v100h-100z`);
  return svg(
    'g',
    {},
    svg('rect', {
      x: 2 - FRAME,
      y: 2 - FRAME,
      width: width + 2 * FRAME - 4,
      height: height + 2 * FRAME - 4,
      rx: 6,
      fill: LAPIS,
      stroke: GOLD,
      'stroke-width': 4,
    }),
    svg('rect', { width, height, fill: '#f3e6c4', stroke: GOLD, 'stroke-width': 6 }),
    path(squares.join(''), { fill: dark }),
  );
}

/** @type {(files: number, ranks: number) => string} */
const boxOf = (files, ranks) => `${-FRAME} ${-FRAME} ${files * 100 + 2 * FRAME} ${ranks * 100 + 2 * FRAME}`;

/**
 * @param {Scene<View>} scene
 * @param {(square: string) => Point} corner
 */
function spots({ view, actions, act, picked, pick }, corner) {
  const moves = actions.map((action) => action.match(/[a-z]\d+/g) ?? []).filter((squares) => squares.length === 2);
  const area = () => svg('rect', { x: 3, y: 3, width: 94, height: 94, class: 'area' });
  const origins = [...new Set(moves.map(([from = '']) => from))].map((key) => {
    const name = `${capital(pieceOn(view, key)?.kind ?? '')} on ${key}`;
    const press = () => pick(key === picked ? undefined : key);
    return spot({ key, name, kind: 'origin', picked: key === picked, press }, place(corner(key), 1, area()));
  });
  const targets = moves
    .filter(([from]) => from === picked)
    .map(([from, key]) => {
      const prey = pieceOn(view, key);
      const name = prey ? `Capture the ${prey.kind} on ${key}` : `Move to ${key}`;
      const mark = svg('circle', { cx: 50, cy: 50, r: prey ? 44 : 16, class: prey ? 'prey' : 'dot' });
      return spot({ key, name, kind: 'target', press: () => act(from + key) }, place(corner(key), 1, area(), mark));
    });
  return [...origins, ...targets];
}

/**
 * @param {Scene<View>} scene
 * @param {string} dark
 * @param {string[]} faces
 */
function draw(scene, dark, faces) {
  const { game, view, before, mySeat, moving } = scene;
  const { size, lastMove, check } = view;
  const turned = mySeat >= 0 && view.white !== undefined && view.white !== mySeat;
  /** @type {(square: string) => Point} */
  const corner = (square) => {
    const [file, rank] = [square.charCodeAt(0) - 97, Number(square.slice(1)) - 1];
    return turned ? [(size - 1 - file) * 100, rank * 100] : [file * 100, (size - 1 - rank) * 100];
  };
  const coordinates = range(size).map((index) => {
    const square = squareName(index, index);
    const [x, y] = corner(square);
    const style = { fill: '#f3d27a' };
    return [label([x + 50, size * 100 + 18], 27, square[0], style), label([-20, y + 50], 27, square.slice(1), style)];
  });
  const standing = Object.keys(view.pieces).flatMap((square) => {
    const piece = pieceOn(view, square);
    return piece ? [{ square, ...piece }] : [];
  });
  const pieces = standing.map(({ square, kind, side }) => {
    const piece = place(corner(square), 1, svg('title', {}, `${capital(side)} ${kind}`), chessman(kind, side));
    const arrived = moving && square === lastMove?.to && before.pieces[square] !== view.pieces[square];
    return svg('g', { 'data-piece': square }, arrived ? glide(piece, [corner(lastMove.from), corner(square)]) : piece);
  });
  const summary = standing.map(({ square, kind, side }) => `${side} ${kind} ${square}`).join(', ');
  const key = Object.values(view.kinds).map((kind) =>
    el(
      'li',
      { 'aria-current': kind === view.rolled && 'true' },
      ornament('0 0 100 100', chessman(kind, 'white')),
      kind,
      game.options.dice === true && ` (${faces.indexOf(kind) + 1})`,
    ),
  );
  return [
    svg(
      'svg',
      { viewBox: boxOf(size, size), role: 'group', 'aria-label': summary },
      chequers(size, size, dark),
      coordinates,
      lastMove &&
        [lastMove.from, lastMove.to].map((square) => path(`M${corner(square)}m2 2h96v96h-96z`, { class: 'trail' })),
      check &&
        place(
          corner(check),
          1,
          svg('rect', { width: 100, height: 100, class: 'check' }),
          label([12, 22], 40, '!', { class: 'haloed' }),
        ),
      pieces,
      spots(scene, corner),
    ),
    el('ul', { class: 'piece-key', 'aria-label': 'The pieces' }, key),
  ];
}

/** @param {Scene<View>} scene */
function tell({ game, view, before, moment: { action }, name }) {
  if (!action) return undefined;
  if (action.action === 'roll') return [say`${name(action.seat)} throws, and must move the ${view.rolled}.`];
  if (!view.lastMove) return undefined;
  const { from, to } = view.lastMove;
  const [moved, prey, arrived] = [pieceOn(before, from), pieceOn(before, to), pieceOn(view, to)];
  return [
    say`${name(action.seat)} moves the ${moved?.kind} from ${from} to ${to}${prey && `, and captures the ${prey.kind}`}.`,
    moved?.kind !== arrived?.kind && `The pawn is promoted to ${arrived?.kind}.`,
    view.check && (game.result?.reason === 'checkmate' ? 'Checkmate.' : 'Check.'),
  ];
}

/**
 * @param {string} dark the colour of the dark squares
 * @param {string[]} shown six kinds for the cover
 * @param {string[]} faces the kinds that a die names, from 1 up
 * @returns {Omit<Board<View>, 'origin' | 'blurb' | 'rules'>}
 */
export const chessBoard = (dark, shown, faces = []) => ({
  cover: () =>
    ornament(
      boxOf(3, 2),
      chequers(3, 2, dark),
      shown.map((kind, index) =>
        place([(index % 3) * 100, index < 3 ? 0 : 100], 1, chessman(kind, index < 3 ? 'black' : 'white')),
      ),
    ),
  draw: (scene) => draw(scene, dark, faces),
  tellFaces: ([face]) => `${face}, the ${faces[face - 1]}`,
  tell,
  tellMove: (action) => action.replace(/([a-z]\d+)([a-z]\d+)/, 'moves from $1 to $2'),
  advise: ({ rolled, check }) => (rolled ? `the ${rolled}` : check && 'out of check'),
  seat({ white }, seat) {
    if (white === undefined) return { emblem: shield(seat) };
    const side = white === seat ? 'white' : 'black';
    return { emblem: place([-17, -17], 0.34, chessman('king', side)), role: capital(side) };
  },
  buttons: (options) => [...(options.dice ? ['roll'] : []), 'draw', 'resign'],
});

/** @param {number} quietMoves */
export const chessRulings = (quietMoves) => [
  `It is a draw by agreement, stalemate, bare kings, a third repetition, or ${quietMoves} moves with no capture or pawn move.`,
  'A player whose time runs out loses.',
];
