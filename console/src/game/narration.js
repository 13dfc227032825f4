// A game in words, from its log alone. A board adds what only its own rules can say.

/** @import { Board, Scene } from '../boards/index.js' */
/** @import { Child } from '../ui/dom.js' */
/** @import { Game, Payment, Result } from '../types.js' */
/** @import { Moment } from './moments.js' */
import { boards } from '../boards/index.js';
import { say } from '../ui/dom.js';
import { count, listed } from '../ui/text.js';

/** @typedef {(seat: number) => Node} Namer */

/** @type {Record<string, string>} */
const REASONS = {
  'last-standing': 'as the last one left',
  'round-limit': 'with the most stakes after the last round',

  'bare-kings': 'with only the kings left',
  'no-progress': 'for lack of progress',

  timeout: 'on time',
};

/** @type {Record<string, string>} */
export const CANCELLATIONS = {
  void: 'The operator stopped the game',
  unrevealed: 'A seed was not revealed in time',
};

/** @type {Record<string, string>} */
const DEEDS = { roll: 'throws', resign: 'resigns', draw: 'proposes a draw' };

/**
 * @param {Result} result
 * @param {Pick<Game, 'rules' | 'seats'>} game
 * @param {Namer} name
 * @param {boolean} settled whether the ledger has paid
 */
export function tellResult({ reason, winners }, { rules, seats }, name, settled) {
  if (winners.length === 0) return `${CANCELLATIONS[reason]}, and every buy-in is ${settled ? '' : 'to be '}returned.`;
  const how = boards.get(rules)?.endings?.[reason] ?? REASONS[reason] ?? `by ${reason}`;
  if (winners.length === 2 && seats.length === 2) {
    return `Drawn ${how}${reason === 'timeout' ? ', against a lone king' : ''}.`;
  }
  const names = winners.map((seat, index) => [
    index > 0 && (index === winners.length - 1 ? ' and ' : ', '),
    name(seat),
  ]);
  return say`${names} ${winners.length === 1 ? 'wins' : 'win'} ${how}.`;
}

/**
 * @param {Moment} moment
 * @param {Namer} name
 * @param {Board<unknown>} board
 */
export function tellBriefly({ action, rolls, payouts }, name, { tellMove, tellFaces = listed }) {
  if (!action) {
    const faces = rolls.map(({ values }) => listed(values)).join(', then ');
    if (rolls.length === 0) return 'The players take their seats, and the seeds of the dice are fixed.';
    return rolls[0].values.length > 1 ? `A battle for who begins: ${faces}.` : `The die shows ${faces}.`;
  }
  const late = action.by === 'clock';
  if (late && action.action === 'resign') return say`${name(action.seat)} runs out of time.`;
  const agreed = action.action === 'draw' && payouts && 'calls it a draw';
  const deed = agreed || (DEEDS[action.action] ?? tellMove?.(action.action) ?? `plays ${action.action}`);
  const faces = rolls.map(({ values }) => tellFaces(values)).join(', then ');
  return say`${name(action.seat)} ${deed}${faces && ` ${faces}`}${late && ' (out of time)'}.`;
}

/** @type {(payment: Payment, name: Namer) => Node} */
export const tellPayment = ({ from, to, stakes, why }, name) =>
  say`${name(from)} pays ${name(to)} ${count(stakes, 'stake')} (${why}).`;

/**
 * @param {Board<unknown>} board
 * @param {Scene<unknown>} scene
 * @returns {Child[]}
 */
export function tellFully(board, scene) {
  const { action, rolls } = scene.moment;
  const onTheBoard = rolls.length > 0 || (action && !(action.action in DEEDS));
  const told = onTheBoard && board.tell(scene);
  if (!told) return [tellBriefly(scene.moment, scene.name, board)];
  return [...told, action?.by === 'clock' && 'Time had run out, so the clock played.'].filter(Boolean);
}
