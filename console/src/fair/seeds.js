// The player's part in the dice: make a seed, commit to it, check and keep the server's commitment, and only then reveal.

/** @import { Slot } from '../api/store.js' */
/** @import { Game, LogEvent } from '../types.js' */
import { get, isProblem, post, Problem, send } from '../api/http.js';
import { me } from '../api/session.js';
import { slot, slots } from '../api/store.js';
import { sleep } from '../ui/timing.js';
import { canVerify, randomHex, sha256 } from './crypto.js';
import { readLog } from './read-log.js';
import { verifyLog } from './verifier.js';

const PLEDGES_KEPT = 200;
const USUAL_WAIT_MS = 3_600_000;

/**
 * @typedef {object} Pledge
 * @property {string} seed
 * @property {number} madeAt
 * @property {string} [ticket] the ticket that it was sent with
 * @property {string} [game] the one game in which it may be revealed, once that is known
 * @property {LogEvent[]} [receipt] `game.created` and `dice.committed`, as they stood before the seed was revealed
 */

/** @type {(commitment: string) => Slot<Pledge>} */
const pledgeFor = (commitment) => slot(`seed.${commitment}`);

/** @type {() => Pledge[]} */
const pledges = () => slots('seed.').map((kept) => kept.get());

/** @type {Map<string, Promise<void>>} */
const revealing = new Map();

export const awaitsReveal = () =>
  pledges().some(({ receipt, madeAt }) => !receipt && Date.now() - madeAt < USUAL_WAIT_MS);

/** @param {string} game */
export const receiptFor = (game) => pledges().find((kept) => kept.game === game && kept.receipt)?.receipt;

/**
 * Sits down with a commitment to a new seed, which is stored first so that a reload cannot lose it. A browser that
 * could not check the server's commitment makes none of its own.
 *
 * @template {{ id: string, seats?: unknown }} T
 * @param {(commitment?: string) => Promise<T>} sitDown answers with a table or a ticket
 */
export async function pledge(sitDown) {
  if (!(await canVerify())) return sitDown();
  const newestFirst = slots('seed.').sort((one, other) => other.get().madeAt - one.get().madeAt);
  newestFirst.slice(PLEDGES_KEPT - 1).forEach((old) => old.clear());

  const made = { seed: randomHex(32), madeAt: Date.now() };
  const commitment = await sha256(made.seed);
  const kept = pledgeFor(commitment);
  kept.set(made);
  try {
    const place = await sitDown(commitment);
    kept.set({ ...made, [place.seats ? 'game' : 'ticket']: place.id, ...kept.get() });
    return place;
  } catch (failure) {
    if (failure instanceof Problem && failure.isFinal()) kept.clear();
    throw failure;
  }
}

/**
 * Notes the game that a ticket led to, so that it is noticed if that game lacks the ticket's commitment.
 *
 * @param {string} ticket
 * @param {string} game
 */
export function noteMatch(ticket, game) {
  const kept = slots('seed.').find((candidate) => candidate.get().ticket === ticket);
  kept?.set({ game, ...kept.get() });
}

/**
 * Reveals this player's seed for a game as soon as that is safe. Fails, with the seed still secret, if it never is.
 *
 * @param {string} id
 */
export function revealWhenDue(id) {
  const work = revealing.get(id) ?? reveal(id).finally(() => revealing.delete(id));
  revealing.set(id, work);
  return work;
}

/** @param {string} id */
async function reveal(id) {
  for (let waitMs = 50; ; waitMs = Math.min(2 * waitMs, 1000)) {
    /** @type {Game} */
    const game = await get(`/games/${id}`);
    const seat = game.seats.findIndex(({ player }) => player === me()?.id);
    if (seat < 0) return;
    const { commitment = '' } = game.seats[seat];
    const kept = pledgeFor(commitment);
    if (!kept.get() && pledges().some((other) => other.game === id)) {
      throw new Error('This game does not hold the commitment that this browser sent. Do not trust its dice.');
    }
    if (game.status !== 'starting' || !kept.get()) return;
    if (game.awaitingSeeds.includes(seat)) return checkAndReveal(id, seat, commitment);
    if (game.seq > 1) return;
    await sleep(waitMs);
  }
}

/**
 * @param {string} id
 * @param {number} seat
 * @param {string} commitment
 */
async function checkAndReveal(id, seat, commitment) {
  const [log, { keys }] = await Promise.all([send('GET', `/games/${id}/log`), get('/keys')]);
  const receipt = readLog(log).slice(0, 2);
  const { fault } = await verifyLog(receipt, keys);
  const kept = pledgeFor(commitment);
  const made = /** @type {Pledge} */ (kept.get());
  const [created, committed] = receipt;
  const withhold = (/** @type {string} */ reason) => new Error(`Your seed stays secret, because ${reason}.`);

  if (fault) throw withhold(`event ${fault.seq} is at fault: ${fault.problem}`);
  if (committed?.type !== 'dice.committed') throw withhold('the server has not committed to its own');
  if (created.game !== id || created.data.seats[seat]?.commitment !== commitment) {
    throw withhold('the log does not hold your commitment');
  }
  // Whoever has seen a seed once could choose the rolls of a second game that used it.
  if ((made.game ?? id) !== id) throw withhold('it was made for another game');
  if (made.receipt && made.receipt[1].hash !== committed.hash) throw withhold('the server changed its commitment');

  kept.set({ ...made, game: id, receipt });
  await post(`/games/${id}/seed`, { seed: made.seed }).catch((failure) => {
    // Another tab may have been quicker.
    if (!isProblem(failure, 'seed-not-awaited')) throw failure;
  });
}
