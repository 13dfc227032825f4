/** @import { Game } from '../types.js' */
/** @import { Stage } from './stage.js' */
import { money, PLAY_MONEY, rulesOf } from '../api/catalogue.js';
import { askForRematch, playTheHouse } from '../api/seating.js';
import { el, fill, say } from '../ui/dom.js';
import { duration } from '../ui/text.js';
import { every } from '../ui/timing.js';
import { button, linkButton } from '../ui/widgets.js';

/**
 * The buttons beside a live board.
 *
 * @param {Stage} stage
 * @param {Game} game as it is shown
 * @param {{ act: (action: string) => unknown, skip?: () => void }} can `skip` is given while the console is behind
 */
export function controlsFor({ record, board, name }, game, { act, skip }) {
  const { mySeat, paths, key: staffKey } = record;
  const skipping = skip && button('Skip ahead', skip, { 'data-key': 'skip' });
  if (game.result) {
    const looks = [linkButton(`#${paths.replay}`, 'Replay'), linkButton(`#${paths.verify}`, 'Verify')];
    return [!staffKey && playAgain(game, mySeat), ...looks];
  }
  if (mySeat < 0) return [skipping];
  if (board.seat(game.view, mySeat).out) {
    return [el('p', { class: 'offer' }, 'You are out, and the others play on.'), playAgain(game, mySeat), skipping];
  }

  const has = (/** @type {string} */ action) => (board.buttons?.(game.options) ?? ['roll']).includes(action);
  // Unlike `disabled`, this keeps the keyboard's focus from one turn to the next.
  const when = (/** @type {unknown} */ possible, /** @type {string} */ key) => ({
    'aria-disabled': String(!possible),
    'data-key': key,
  });
  const mayThrow = !skip && game.turn?.seat === mySeat && game.turn.actions.includes('roll');
  const offered = game.drawOffer !== undefined && game.drawOffer !== mySeat;
  const drawLabel = offered ? 'Accept the draw' : game.drawOffer === mySeat ? 'Draw offered' : 'Offer a draw';
  return [
    offered && el('p', { class: 'offer' }, say`${name(1 - mySeat)} offers a draw.`),
    has('roll') && button('Throw', () => act('roll'), { class: 'primary throw', ...when(mayThrow, 'roll') }),
    has('draw') && button(drawLabel, () => act('draw'), when(game.turn && game.drawOffer !== mySeat, 'draw')),
    has('resign') &&
      button('Resign', () => confirm('Resign, and lose your stake?') && act('resign'), when(game.turn, 'resign')),
    skipping,
  ];
}

/**
 * @param {Game} game
 * @param {number} mySeat
 */
function playAgain({ id, rules, options, currency, stake, seats, result }, mySeat) {
  const againstHouse = currency === PLAY_MONEY && seats.every(({ bot }, seat) => bot || seat === mySeat);
  if (result && mySeat >= 0 && !againstHouse) {
    const buyIn = money(stake * rulesOf(rules).buyIn, currency);
    return button(`Rematch for ${buyIn}`, () => askForRematch(id), { class: 'primary' });
  }
  return againstHouse
    ? button('Play again', () => playTheHouse({ rules, options, currency, stake, size: seats.length }), {
        class: 'primary',
      })
    : linkButton(`#/new/${rules}`, 'New game', 'primary');
}

/**
 * @param {() => Game} current
 * @param {AbortSignal} signal
 */
export function turnClock(current, signal) {
  const face = el('span', { class: 'clock', role: 'timer', 'aria-label': 'Time left' });
  const tick = () => {
    const { turn, turnSeconds } = current();
    const left = turn ? Math.ceil((Date.parse(turn.deadline) - Date.now()) / 1000) : 0;
    face.hidden = !turn;
    face.classList.toggle('urgent', left <= 10);
    fill(face, duration(Math.max(0, Math.min(left, turnSeconds))));
  };
  tick();
  every(250, signal, tick);
  return face;
}
