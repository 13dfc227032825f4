/** @import { Game } from '../types.js' */
/** @import { Stage } from './stage.js' */
import { CHIPS, money } from '../api/catalogue.js';
import { priced } from '../api/offers.js';
import { askForRematch, playTheHouse } from '../api/seating.js';
import { el, say } from '../ui/dom.js';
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
    // What spends money is not where Throw was.
    return [tellGain(game, mySeat), ...looks, !staffKey && el('div', { class: 'again' }, playAgain(game, mySeat))];
  }
  if (mySeat < 0) return [skipping];
  if (board.seat(game.view, mySeat).out) {
    return [
      el('p', { class: 'offer' }, 'You are out, and the others play on.'),
      skipping,
      el('div', { class: 'again' }, playAgain(game, mySeat)),
    ];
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
      button(
        'Resign',
        () =>
          confirm(`Resign, and lose ${game.currency === CHIPS ? 'this game' : money(game.buyIn, game.currency)}?`) &&
          act('resign'),
        when(game.turn, 'resign'),
      ),
    skipping,
  ];
}

/**
 * @param {Game} game
 * @param {number} mySeat
 */
function tellGain({ result, buyIn, currency, rakeBps }, mySeat) {
  if (!result?.winners.length || mySeat < 0 || currency === CHIPS) return undefined;
  const gain = result.payouts[mySeat] - buyIn;
  const sum = money(Math.abs(gain), currency);
  const won = `You have won ${sum}${rakeBps > 0 ? `, less ${rakeBps / 100}% of rake` : ''}.`;
  return el(
    'p',
    { class: 'offer gain' },
    gain > 0 ? won : gain < 0 ? `You have lost ${sum}.` : 'You get your buy-in back.',
  );
}

/**
 * @param {Game} game
 * @param {number} mySeat
 */
function playAgain({ id, rules, options, currency, stake, seats, result, tournament }, mySeat) {
  if (tournament) return linkButton(`#/tournaments/${tournament}`, 'Back to the tournament', 'primary');
  const offer = { rules, options, currency, stake, size: seats.length };
  if (mySeat >= 0 && seats.every(({ bot }, seat) => bot || seat === mySeat)) {
    return button(priced('Play again', offer), () => playTheHouse(offer), { class: 'primary' });
  }
  return result && mySeat >= 0
    ? button(priced('Rematch', offer), () => askForRematch(id), { class: 'primary' })
    : linkButton(`#/new/${rules}`, 'New game', 'primary');
}
