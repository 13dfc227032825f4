// Checks a log's chain, signatures, commitments and rolls. It knows no game's rules, and calls no server.

/** @import { LogEvent, PublicKey, Seat } from '../types.js' */
import { canonical, hashOf, isSignedBy, sha256 } from './crypto.js';
import { deriveRoll, mixOf, shareOf } from './dice.js';

const NOTARY_SCHEME = 'hmac-sha256-notary-v1';
const MEMBERS = 'at,data,game,hash,prev,seq,type';

/** Each type of event: the service that signs it, and the event whose hash it then names as `after`. */
const TYPES = new Map([
  ['game.created', undefined],
  ['dice.committed', { service: 'dice', after: 'game.created' }],
  ['seed.revealed', undefined],
  ['player.acted', undefined],
  ['dice.requested', undefined],
  ['dice.rolled', { service: 'dice', after: 'dice.requested' }],
  ['stakes.paid', undefined],
  ['game.ended', undefined],
  ['dice.revealed', { service: 'dice', after: 'game.ended' }],
  ['game.settled', { service: 'ledger', after: 'game.ended' }],
]);

/**
 * @typedef {object} Report
 * @property {'valid' | 'invalid' | 'unfinished'} verdict
 * @property {{ seq: number, problem: string }} [fault] `seq` is the position in the file
 * @property {{ links: number, signatures: number, commitments: number, rolls: number }} passed
 * @property {string[]} seeds by seat
 * @property {boolean} hasNotary
 * @property {string} [serverSeed] present if the log holds one that matches the commitment
 */

class Fault extends Error {}

/**
 * @param {unknown} condition
 * @param {string} problem
 * @returns {asserts condition}
 */
function demand(condition, problem) {
  if (!condition) throw new Fault(problem);
}

/**
 * Stops at the first event at fault. Throws if the log is of a format or scheme that it does not know.
 *
 * @param {LogEvent[]} events
 * @param {PublicKey[]} keys
 * @param {(checked: number) => void} [onProgress]
 * @returns {Promise<Report>}
 */
export async function verifyLog(events, keys, onProgress) {
  const check = new Check(
    keys,
    await findSeed(events, (data) => [data?.commitment, data?.serverSeed]),
    await findSeed(events, (data) => [data?.notary?.commitment, data?.notary?.seed]),
  );
  const findings = () => ({
    passed: check.passed,
    seeds: check.seeds,
    serverSeed: check.serverSeed,
    hasNotary: check.hasNotary,
  });
  for (const [index, event] of events.entries()) {
    try {
      await check.next(event);
    } catch (failure) {
      if (!(failure instanceof Fault)) throw failure;
      return { verdict: 'invalid', fault: { seq: index + 1, problem: failure.message }, ...findings() };
    }
    onProgress?.(index + 1);
  }
  return { verdict: check.isClosed() ? 'valid' : 'unfinished', ...findings() };
}

/**
 * A seed comes last, but is needed first, so that a wrong roll is blamed where it stands.
 *
 * @param {LogEvent[]} events
 * @param {(data?: LogEvent['data']) => [unknown, unknown]} membersOf the commitment and the seed in an event's data
 */
async function findSeed(events, membersOf) {
  const [commitment] = membersOf(events.find((event) => event?.type === 'dice.committed')?.data);
  for (const event of events) {
    const [, seed] = membersOf(event?.data);
    if (event?.type === 'dice.revealed' && (await opens(seed, commitment))) return /** @type {string} */ (seed);
  }
  return undefined;
}

/** @type {(seed: unknown, commitment: unknown) => Promise<boolean>} */
const opens = async (seed, commitment) =>
  typeof seed === 'string' && /^[0-9a-f]{64}$/.test(seed) && (await sha256(seed)) === commitment;

/** @type {(value: unknown) => boolean} */
const isObject = (value) => typeof value === 'object' && value !== null && !Array.isArray(value);

/** @type {(list: unknown, most: (index: number) => number) => boolean} */
const isCounts = (list, most) =>
  Array.isArray(list) && list.every((count, index) => Number.isInteger(count) && count >= 1 && count <= most(index));

class Check {
  passed = { links: 0, signatures: 0, commitments: 0, rolls: 0 };
  hasNotary = false;
  /** @type {string[]} */
  seeds = [];
  /** @type {Seat[]} */
  #seats = [];
  /** @type {Map<string, LogEvent>} the latest event of each type */
  #latest = new Map();
  /** @type {LogEvent | undefined} */
  #previous;
  #rolls = 0;
  #trail = '0'.repeat(64);

  /**
   * @param {PublicKey[]} keys
   * @param {string | undefined} serverSeed
   * @param {string | undefined} notarySeed
   */
  constructor(keys, serverSeed, notarySeed) {
    this.keys = keys;
    this.serverSeed = serverSeed;
    this.notarySeed = notarySeed;
  }

  /** @param {LogEvent} event */
  async next(event) {
    await this.#link(event);
    this.#place(event);
    await this.#signature(event);
    if (event.type === 'game.created') this.#created(event);
    if (event.type === 'dice.committed') await this.#committed(event);
    if (event.type === 'seed.revealed') await this.#playerSeed(event);
    if (event.type === 'dice.revealed') await this.#serverSeed(event);
    if (event.type === 'dice.rolled') await this.#roll(event);
    this.#latest.set(event.type, event);
    this.#previous = event;
  }

  isClosed() {
    return this.#latest.has('game.settled') && this.#latest.has('dice.committed') === this.#latest.has('dice.revealed');
  }

  /** @param {LogEvent} event */
  async #link(event) {
    const previous = this.#previous;
    const seq = (previous?.seq ?? 0) + 1;
    demand(isObject(event) && isObject(event.data), 'it is not an event');
    if (!previous && event.data.format !== undefined) known('format', event.data.format, 1);
    demand(Object.keys(event).sort().join() === MEMBERS, "its members are not an event's");
    demand(event.seq === seq, `its seq is ${JSON.stringify(event.seq)}, where ${seq} is due`);
    demand(typeof event.game === 'string' && event.game === (previous ?? event).game, 'it belongs to another game');
    demand(event.prev === (previous?.hash ?? '0'.repeat(64)), 'its prev is not the hash of the event before it');
    demand(event.hash === (await hashOf(event)), 'its hash does not match what it holds');
    demand(typeof event.at === 'string' && new Date(event.at).toJSON() === event.at, 'its time is malformed');
    demand(event.at >= (previous ?? event).at, 'its time is earlier than that of the event before it');
    this.passed.links++;
  }

  /** @param {LogEvent} event */
  #place({ type, seq }) {
    const closing = type === 'dice.revealed' || type === 'game.settled';
    demand(TYPES.has(type), 'its type is unknown');
    demand((type === 'game.created') === (seq === 1), 'game.created must come first, and only there');
    demand((type === 'dice.committed') === (seq === 2) || type === 'game.ended', 'dice.committed must come second');
    demand(closing === this.#latest.has('game.ended'), `it comes ${closing ? 'before' : 'after'} the end of the game`);
    demand(!closing || !this.#latest.has(type), `it is a second ${type}`);
    const rollIsDue = this.#previous?.type === 'dice.requested';
    demand(
      (type === 'dice.rolled') === rollIsDue || type === 'game.ended',
      'a request and its roll must be neighbours',
    );
  }

  /** @param {LogEvent} event */
  async #signature(event) {
    const signing = TYPES.get(event.type);
    if (!signing) return;
    await this.#signedAs(event, signing);
  }

  /**
   * @param {LogEvent} event
   * @param {{ service: string, after: string }} signing
   */
  async #signedAs(event, signing) {
    const key = this.keys.find(({ kid }) => kid === event.data.key);
    demand(key, `its key, ${JSON.stringify(event.data.key)}, is not in the key set`);
    demand(key.service === signing.service, `it is signed with a key that is not the ${signing.service} service's`);
    demand(await isSignedBy(event, key), 'its signature does not verify');
    demand(event.data.after === this.#latest.get(signing.after)?.hash, `it was not signed after this ${signing.after}`);
    this.passed.signatures++;
  }

  /** @param {LogEvent} event */
  #created({ data }) {
    demand(data.format === 1, 'it names no format');
    demand(Array.isArray(data.seats) && data.seats.every(isObject), 'it does not list the seats');
    this.#seats = data.seats;
    this.seeds = this.#seats.map(() => '');
  }

  /** @param {LogEvent} event */
  async #committed(event) {
    this.hasNotary = event.data.scheme === NOTARY_SCHEME;
    if (this.hasNotary) await this.#notarySigned(event, 'notary.committed', 'game.created');
    else known('dice scheme', event.data.scheme, 'hmac-sha256-v1');
  }

  /**
   * @param {LogEvent} event
   * @param {string} type
   * @param {string} after
   */
  async #notarySigned(event, type, after) {
    demand(isObject(event.data.notary), "it lacks the notary's part");
    await this.#signedAs({ ...event, type, data: event.data.notary }, { service: 'notary', after });
  }

  /** @param {LogEvent} event */
  async #playerSeed({ data: { seat, seed } }) {
    demand(Number.isInteger(seat) && this.seeds[seat] === '', 'no seed is awaited from that seat');
    demand(await opens(seed, this.#seats[seat].commitment), "the seed does not match its seat's commitment");
    this.seeds[seat] = seed;
    this.passed.commitments++;
  }

  /** @param {LogEvent} event */
  async #serverSeed(event) {
    const { data } = event;
    const commitment = this.#latest.get('dice.committed')?.data.commitment;
    demand(await opens(data.serverSeed, commitment), "the server's seed does not match its commitment");
    this.passed.commitments++;
    if (!this.hasNotary) return;
    await this.#notarySigned(event, 'notary.revealed', 'game.ended');
    const promised = this.#latest.get('dice.committed')?.data.notary.commitment;
    demand(await opens(data.notary.seed, promised), "the notary's seed does not match its commitment");
    demand(data.notary.rolls === this.#rolls, 'the notary gave shares for other rolls than the log has');
    demand(data.notary.trail === this.#trail, "the notary's shares were asked for ahead of play");
    this.passed.commitments++;
  }

  /** @param {LogEvent} event */
  async #roll({ game, data: { index, sides, values, share, after } }) {
    const request = this.#previous?.data;
    const seeded = this.#seats.every((seat, number) => !seat.commitment || this.seeds[number]);
    demand(seeded, 'it was rolled before every seed was in');
    demand(index === this.#rolls++ && index === request?.index, 'it is not the next roll in order');
    demand(isCounts(sides, () => 256) && canonical(sides) === canonical(request?.sides), 'other dice were asked for');
    demand(isCounts(values, (die) => sides[die]) && values.length === sides.length, 'its dice have no such faces');
    if (this.hasNotary) {
      demand(/^[0-9a-f]{64}$/.test(share), "it lacks the notary's share");
      demand(
        !this.notarySeed || share === (await shareOf(this.notarySeed, game, index)),
        "its share is not the notary's",
      );
      this.#trail = await sha256(`${this.#trail}:${after}`);
    }
    if (!this.serverSeed) return;
    const secrets = { game, serverSeed: this.serverSeed, mix: await mixOf(this.seeds) };
    const due = (await deriveRoll(secrets, { index, sides, share: this.hasNotary ? share : undefined })).dice
      .map((die) => die.value)
      .join(', ');
    demand(values.join(', ') === due, `it shows ${values.join(', ')}, but the seeds give ${due}`);
    this.passed.rolls++;
  }
}

/** @type {(what: string, value: unknown, expected: unknown) => void} */
function known(what, value, expected) {
  if (value !== expected) throw new Error(`This page does not know the ${what} ${JSON.stringify(value)}.`);
}
