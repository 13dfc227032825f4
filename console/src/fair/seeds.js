// The player's part in the dice, which the client does. A browser that could not check a commitment makes none.

/** @import { Tournament } from '../types.js' */
import { canVerify } from '../api/client.js';
import { client } from '../api/http.js';
import { me } from '../api/session.js';

/** @type {Map<string, Promise<void>>} */
const revealing = new Map();

/** @param {string} game */
export const keptOf = (game) => client().seeds.keptOf(game);

/**
 * @template {object} T
 * @param {(commitment?: string) => Promise<T>} sitDown
 */
export const pledge = async (sitDown) => ((await canVerify()) ? client().seeds.commit(sitDown) : sitDown());

/**
 * Fails, with the seed still secret, if it is never safe to reveal.
 *
 * @param {string} game
 */
export function revealWhenDue(game) {
  const work = revealing.get(game) ?? reveal(game).finally(() => revealing.delete(game));
  revealing.set(game, work);
  return work;
}

/** @param {Tournament} tournament */
export const revealForDraw = (tournament) => client().seeds.revealForDraw(tournament, me()?.id ?? '');

/** @type {(game: string, stage: 'opened' | 'closed') => unknown} */
export const keepReceipt = (game, stage) =>
  keptOf(game).opening && client().seeds.keepReceipt(game, stage).catch(console.warn);

/** @param {string} game */
async function reveal(game) {
  if (!(await canVerify())) return;
  // Every tab hears of the game, and they take turns.
  await navigator.locks.request(`alfonso.reveal.${game}`, () => client().seeds.reveal(game, me()?.id ?? ''));
  if (!keptOf(game).registered) keepReceipt(game, 'opened');
}
