// The API words a refusal for a developer, with ids, members' names and times in UTC.

/** @import { Problem } from './client.js' */
import { when } from '../ui/text.js';
import { money } from './catalogue.js';

const BUSY = 'The server is not answering just now. Please try again in a moment.';

/** @type {Record<string, string>} */
const BY_CODE = {
  unreachable: 'The server cannot be reached. Please check your connection.',
  unavailable: BUSY,
  'request-timeout': BUSY,
  'internal-error': 'Something went wrong at the server. Look at your account before you try that again.',
  'outcome-unknown': 'No answer has come, so that may still go through. Look before you do it again.',
  'request-in-flight': 'That is still under way. Look before you do it again.',
  'rate-limited': 'That was too much at once. Please wait a moment.',
  unauthenticated: 'That token is not good here, or has run out.',
  suspended: 'Your account is suspended, so you can only finish your running games.',
  'not-found': 'There is nothing here that you may see. If it is private, sign in as one of its players.',
  'table-not-open': 'That table is no longer open.',
  'already-seated': 'You already have a seat at this table.',
  'tournament-not-open': 'That tournament is no longer open.',
  'already-entered': 'You have already entered this tournament.',
  'game-not-running': 'That game is not being played just now.',
  'game-not-over': 'That game is not over yet.',
  'not-your-turn': 'It is not your turn.',
  'illegal-action': 'The rules do not allow that here.',
  'stale-seq': 'The game moved on before that arrived. Please look again.',
};

/**
 * The causes that share a code, by a part of their detail.
 *
 * @type {[RegExp, (amounts: Record<'amount' | 'available' | 'limit', string>, part: string) => string][]}
 */
const BY_DETAIL = [
  [/the house cannot pay/, () => 'The house cannot pay for its seats just now.'],
  [
    /loss limit .* a (day|week|month)$/,
    ({ amount, available, limit }, window) =>
      `A buy-in of ${amount} could take you past your loss limit of ${limit} a ${window}. You have ${available} of it left.`,
  ],
  [/^the buy-in is/, ({ amount, available }) => `That takes ${amount}, and you have ${available}.`],
  [/minStake/, ({ limit }) => `The lowest stake is ${limit}.`],
  [/maxStake/, ({ limit }) => `The highest stake is ${limit}.`],
  [/bots do not play for \w+ at a stake above/, ({ limit }) => `The house plays for stakes of at most ${limit}.`],
  [/bots do not play .*?for (\w+)/, (_, code) => `The house does not play this game for ${code}.`],
  [/not on offer for (\w+)/, (_, code) => `This game is not played for ${code} here.`],
  [/play for (\w+) is paused/, (_, code) => `Play for ${code} is paused. Running games go on.`],
  [/minTurnSeconds for \w+ is (\d+)/, (_, seconds) => `A turn must last at least ${seconds} seconds.`],
  [/maxTurnSeconds for \w+ is (\d+)/, (_, seconds) => `A turn may last ${seconds} seconds, or longer in a challenge.`],
  [/at most (\d+) open tables/, (_, most) => `You are waiting for ${most} games already. Leave one of them first.`],
  [/at most (\d+) running games/, (_, most) => `You have ${most} games going already. Finish one of them first.`],
  [/is not registered/, () => 'The operator has not registered you for play yet.'],
  [/is a rematch, for/, () => 'This table is kept for the players of an earlier game.'],
  [/^stake must be/, () => 'That stake is too small or too large.'],
];

/** @param {Problem} refusal */
export function inPlayersWords({ code, message, amounts: { currency = '', amount = 0, available = 0, limit = 0 } }) {
  if (code === 'excluded') {
    const [, until] = / until (\S+Z)$/.exec(message) ?? [];
    return `You are excluded from play${until ? ` until ${when(until)}` : ''}. Your money can still be paid out.`;
  }
  const sums = {
    amount: money(amount, currency),
    available: money(available, currency),
    limit: money(limit, currency),
  };
  for (const [detail, words] of BY_DETAIL) {
    const found = detail.exec(message);
    if (found) return words(sums, found[1]);
  }
  return BY_CODE[code] ?? message;
}
