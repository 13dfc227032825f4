/** @import { Client } from './client.js' */
/** @import { LogEvent, Schemas } from './types.js' */
import { hashOf, isSignedBy, sha256 } from './crypto.js';
import { deriveRoll, mixOf, shareOf } from './dice.js';
import { FoulPlay } from './problem.js';

const ZERO = '0'.repeat(64);
const NOTARY_SCHEME = 'hmac-sha256-notary-v1';

/** By type: who signs it, and the event whose hash it then names as `after`. */
const SIGNED = new Map([
  ['dice.committed', ['dice', 'game.created']],
  ['notary.committed', ['notary', 'game.created']],
  ['dice.rolled', ['dice', 'dice.requested']],
  ['dice.revealed', ['dice', 'game.ended']],
  ['notary.revealed', ['notary', 'game.ended']],
  ['game.settled', ['ledger', 'game.ended']],
]);

/**
 * Checks a log as it comes: its chain, signatures and commitments at once, and every roll when the server's seed shows.
 * It knows no game's rules. Those are for the auditor.
 */
export class LogCheck {
  #game;
  #client;
  /** @type {Schemas['PublicKey'][]} */
  #keys = [];
  /** @type {Map<string, LogEvent>} the latest event of each type */
  #latest = new Map();
  /** @type {LogEvent[]} */
  #rolls = [];
  /** @type {string[]} by seat */
  #seeds = [];
  #previous = { seq: 0, hash: ZERO };

  /**
   * @param {string} game
   * @param {Pick<Client, 'call'>} client from which it reads the published keys
   */
  constructor(game, client) {
    this.#game = game;
    this.#client = client;
  }

  /**
   * Throws `FoulPlay` unless this may be the next event.
   *
   * @param {LogEvent} event
   */
  async next(event) {
    const { type, data, seq, hash } = event;
    const previous = this.#previous;
    demand(event, event.game === this.#game && seq === previous.seq + 1, `event ${previous.seq + 1} was due`);
    demand(event, event.prev === previous.hash, 'its prev is not the hash of the event before it');
    demand(event, hash === (await hashOf(event)), 'its hash does not match what it holds');
    demand(event, (type === 'game.created') === (seq === 1), 'game.created must come first, and only there');
    demand(
      event,
      (type === 'dice.committed') === (seq === 2) || type === 'game.ended',
      'dice.committed must be second',
    );
    await this.#checkSignature(event);
    if (type === 'game.created') this.#seeds = data.seats.map(() => '');
    if (type === 'dice.committed') await this.#checkCommitment(event);
    if (type === 'seed.revealed') await this.#checkSeed(event);
    if (type === 'dice.rolled') this.#checkRequest(event);
    if (type === 'dice.revealed') await this.#checkRolls(event);
    this.#latest.set(type, event);
    this.#previous = { seq, hash };
  }

  isClosed() {
    return this.#latest.has('game.settled') && this.#latest.has('dice.committed') === this.#latest.has('dice.revealed');
  }

  /** @param {LogEvent} event */
  async #checkSignature(event) {
    const [service, after] = SIGNED.get(event.type) ?? [];
    if (!service) return;
    const named = () => this.#keys.find((key) => key.kid === event.data?.key && key.service === service);
    if (!named()) this.#keys = (await this.#client.call('GET /v1/keys')).keys;
    const key = named();
    demand(event, key, `it is not signed with a published ${service} key`);
    demand(event, await isSignedBy(event, key), 'its signature does not verify');
    demand(event, event.data.after === this.#latest.get(after)?.hash, `it was not signed after this ${after}`);
  }

  /** @param {LogEvent} event */
  async #checkCommitment(event) {
    const { scheme, notary } = event.data;
    demand(event, [NOTARY_SCHEME, 'hmac-sha256-v1'].includes(scheme), 'its scheme is unknown to this client');
    if (scheme === NOTARY_SCHEME) await this.#checkSignature({ ...event, type: 'notary.committed', data: notary });
  }

  /** @param {LogEvent} event */
  async #checkSeed(event) {
    const { seat, seed } = event.data;
    const commitment = this.#latest.get('game.created')?.data.seats[seat]?.commitment;
    demand(event, await opens(seed, commitment), "the seed does not match its seat's commitment");
    this.#seeds[seat] = seed;
  }

  /** @param {LogEvent} event */
  #checkRequest(event) {
    /** @type {Schemas['SeatEntry'][]} */
    const seats = this.#latest.get('game.created')?.data.seats;
    const request = this.#latest.get('dice.requested');
    const seeded = seats.every(({ commitment }, seat) => !commitment || this.#seeds[seat]);
    demand(event, seeded, 'it was rolled before every seed was in');
    demand(event, !this.#latest.has('game.ended'), 'it was rolled after the end');
    demand(event, request?.seq === event.seq - 1 && event.data.index === this.#rolls.length, 'it is not the next roll');
    demand(event, String(event.data.sides) === String(request.data.sides), 'other dice were asked for');
    this.#rolls.push(event);
  }

  /** @param {LogEvent} event */
  async #checkRolls(event) {
    const { serverSeed, notary } = event.data;
    const committed = this.#latest.get('dice.committed')?.data;
    demand(event, await opens(serverSeed, committed?.commitment), "the server's seed does not match its commitment");
    const hasNotary = committed?.scheme === NOTARY_SCHEME;
    if (hasNotary) await this.#checkNotary(event, committed.notary.commitment);
    const secrets = { game: this.#game, serverSeed, mix: await mixOf(this.#seeds) };
    for (const roll of this.#rolls) {
      const { index, sides, values } = roll.data;
      const share = hasNotary ? await shareOf(notary.seed, this.#game, index) : undefined;
      const due = (await deriveRoll(secrets, { index, sides, share })).dice.map(({ value }) => value);
      demand(roll, !hasNotary || share === roll.data.share, "its share is not the notary's");
      demand(roll, String(values) === String(due), `it shows ${values}, but the seeds give ${due}`);
    }
  }

  /**
   * @param {LogEvent} event
   * @param {string} commitment
   */
  async #checkNotary(event, commitment) {
    const { notary } = event.data;
    await this.#checkSignature({ ...event, type: 'notary.revealed', data: notary });
    demand(event, await opens(notary.seed, commitment), "the notary's seed does not match its commitment");
    let trail = ZERO;
    for (const { data } of this.#rolls) trail = await sha256(`${trail}:${data.after}`);
    demand(
      event,
      notary.rolls === this.#rolls.length && notary.trail === trail,
      'the notary gave shares for other rolls',
    );
  }
}

/**
 * @param {LogEvent} event
 * @param {unknown} condition
 * @param {string} problem
 * @returns {asserts condition}
 */
function demand({ seq }, condition, problem) {
  if (!condition) throw new FoulPlay(`event ${seq} is at fault: ${problem}`);
}

/** @type {(seed: unknown, commitment: unknown) => Promise<boolean>} */
export const opens = async (seed, commitment) =>
  typeof seed === 'string' && /^[0-9a-f]{64}$/.test(seed) && (await sha256(seed)) === commitment;
