/** @import { Board } from './index.js' */
/** @import { View } from './chess.js' */
import { chessBoard, chessRulings } from './chess.js';

/** @type {Record<string, string[]>} */
const READINGS = {
  musser: [
    'The rhinoceros leaps as a knight, and may then slide along either diagonal toward the opponent.',
    'The lion leaps exactly three squares forward or sideways, and never back.',
  ],
  cazaux: [
    'The rhinoceros leaps as a knight, and may then slide on outward along the diagonal.',
    'The lion leaps three squares along a rank or file, or to either side of that square.',
  ],
};

const FACES = ['pawn', 'giraffe', 'crocodile', 'lion', 'rook', 'rhinoceros', 'aanca', 'king'];

/** @type {Board<View>} */
export const board = {
  ...chessBoard('#b9805a', ['lion', 'aanca', 'crocodile', 'giraffe', 'king', 'rhinoceros'], FACES),
  origin: 'Castile, 1283',
  blurb: 'Great chess on 144 squares, with lions, giraffes, crocodiles and a giant bird.',
  rules: (options) => ({
    source: [
      'Checkmate the king to take both stakes. King and rook move as today, and the crocodile as a bishop.',
      'The aanca steps one square diagonally, and may then slide away along the rank or file.',
      ...READINGS[String(options.reading)],
      'The giraffe leaps three squares one way and two the other.',
      'A pawn on the last rank becomes the piece that began on that file, or an aanca on the king’s.',
      ...(options.dice
        ? ['Each turn begins with an eight-sided die, which names the kind of piece that must move.']
        : []),
    ],
    rulings: [
      'As its first move, when not in check, the king may leap two squares to an empty one.',
      'Pawns have no double step.',
      ...(options.dice ? ['While the kind rolled cannot move, the die is rolled again.'] : []),
      ...chessRulings(200),
    ],
  }),
};
