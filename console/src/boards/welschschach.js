/** @import { Board } from './index.js' */
/** @import { View } from './chess.js' */
import { chessBoard, chessRulings } from './chess.js';

/** @type {Board<View>} */
export const board = {
  ...chessBoard('#86a083', ['rook', 'king', 'bishop', 'knight', 'queen', 'pawn']),
  origin: 'Germany, 1616',
  blurb: 'The old, slow chess, with a short-stepping queen and four set moves to begin.',
  rules: (options) => ({
    source: [
      'Checkmate the king to take both stakes. King, rook and knight move as today.',
      'The queen steps one square diagonally. The bishop leaps exactly two.',
      `Each side begins with four moves, in any order: the double steps of the a-, d- and h-pawns, and the queen's ${options.leap} leap of two squares.`,
      'There is no other double step, no castling and no en passant.',
    ],
    rulings: ['A pawn on the last rank becomes a queen.', ...chessRulings(140)],
  }),
};
