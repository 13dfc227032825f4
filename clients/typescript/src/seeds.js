/** @import { Client } from './client.js' */
/** @import { LogEvent, Schemas } from './types.js' */
import { randomHex, sha256 } from './crypto.js';
import { problemWithDraw } from './draw.js';
import { LogCheck } from './log-check.js';
import { FoulPlay, Problem, unless } from './problem.js';
import { backOff } from './transport.js';

const PLEDGES_KEPT = 200;
const LOOKS_FOR_RECEIPT = 15;

/**
 * @typedef {object} Pledge
 * @property {string} seed
 * @property {number} madeAt
 * @property {string} [ticket] the ticket that it was sent with
 * @property {string} [game] the one game in which it may be revealed, once that is known
 * @property {LogEvent[]} [opening] `game.created` and `dice.committed`, as they stood before the seed was revealed
 * @property {string} [registered] the register's receipt for that game
 * @property {string} [tournament] the one whose draw it is for
 * @property {Schemas['Draw']} [draw] as it stood before the seed was revealed
 */

/**
 * Pledges by their commitments. A `Map` is one. Use one that outlives the process for a game that must.
 *
 * @typedef {object} Store
 * @property {(commitment: string) => Pledge | undefined} get
 * @property {(commitment: string, pledge: Pledge) => unknown} set
 * @property {(commitment: string) => unknown} delete
 * @property {() => Iterable<[string, Pledge]>} entries
 */

/** The player's part in the dice: make a seed, commit to it, check and keep the server's commitment, and only then reveal. */
export class Seeds {
  #client;
  #store;

  /**
   * @param {Client} client
   * @param {Store} store
   */
  constructor(client, store) {
    this.#client = client;
    this.#store = store;
  }

  /**
   * Makes a call with the commitment to a new seed, which is stored first so that a crash cannot lose it.
   *
   * @template {object} T
   * @param {(commitment: string) => Promise<T>} sitDown answers with a table, a ticket or an entry
   * @param {Partial<Pledge>} [purpose]
   */
  async commit(sitDown, purpose) {
    const newestFirst = [...this.#store.entries()].sort(([, one], [, other]) => other.madeAt - one.madeAt);
    for (const [old] of newestFirst.slice(PLEDGES_KEPT - 1)) this.#store.delete(old);
    const made = { ...purpose, seed: randomHex(32), madeAt: Date.now() };
    const commitment = await sha256(made.seed);
    this.#store.set(commitment, made);
    try {
      const place = await sitDown(commitment);
      const id = 'id' in place ? { ['seats' in place ? 'game' : 'ticket']: place.id } : {};
      this.#store.set(commitment, { ...made, ...id, ...this.#store.get(commitment) });
      return place;
    } catch (failure) {
      if (failure instanceof Problem && failure.isFinal()) this.#store.delete(commitment);
      throw failure;
    }
  }

  /**
   * Enters a tournament with one seed for its draw, and one for the first game. Each game's reveal commits to the next.
   *
   * @param {string} id
   */
  enter(id) {
    /** @type {(body: Schemas['TournamentEntryRequest']) => Promise<Schemas['TournamentEntry']>} */
    const send = (body) => this.#client.call('POST /v1/tournaments/{id}/entries', { path: { id }, body });
    return this.commit((drawCommitment) => this.commit((commitment) => send({ commitment, drawCommitment })), {
      tournament: id,
    });
  }

  /**
   * Notes the game that a ticket led to, so that it is noticed if that game lacks the ticket's commitment.
   *
   * @param {string} ticket
   * @param {string} game
   */
  noteMatch(ticket, game) {
    const [commitment, pledge] = this.#find((kept) => kept.ticket === ticket) ?? [];
    if (commitment && pledge) this.#store.set(commitment, { game, ...pledge });
  }

  /**
   * What was kept of a game in which a seed was revealed.
   *
   * @param {string} game
   * @returns {Pick<Pledge, 'opening' | 'registered'>}
   */
  keptOf(game) {
    const { opening, registered } = this.#find((kept) => kept.game === game && kept.opening)?.[1] ?? {};
    return { opening, registered };
  }

  /**
   * Reveals the player's seed as soon as that is safe. Throws `FoulPlay`, with the seed still secret, if it never is.
   *
   * @param {string} id
   * @param {string} player
   */
  async reveal(id, player) {
    for (let looks = 0; ; await backOff(looks++)) {
      const game = await this.#client.call('GET /v1/games/{id}', { path: { id } });
      const seat = game.seats.findIndex((one) => one.player === player);
      if (seat < 0) return;
      const { commitment = '' } = game.seats[seat];
      const pledge = this.#store.get(commitment);
      if (!pledge && this.#find((kept) => kept.game === id)) {
        throw new FoulPlay('this game does not hold the commitment that was sent for it');
      }
      if (game.status !== 'starting' || !pledge) return;
      if (game.awaitingSeeds.includes(seat)) return this.#checkAndReveal(game, seat, commitment, pledge);
      if (game.seq > 1) return;
    }
  }

  /**
   * Reveals the player's seed for a tournament's draw, if that is due.
   *
   * @param {Schemas['Tournament']} tournament
   * @param {string} player
   */
  async revealForDraw({ id, draw }, player) {
    const { commitment = '', revealed } = draw?.seeds.find((one) => one.player === player) ?? {};
    const pledge = this.#store.get(commitment);
    if (!draw?.deadline || revealed || pledge?.tournament !== id) return;
    this.#store.set(commitment, { draw, ...pledge });
    await this.#client
      .call('POST /v1/tournaments/{id}/seeds', { path: { id }, body: { seed: pledge.seed } })
      .catch(unless('seed-not-awaited'));
  }

  /**
   * Throws `FoulPlay` unless a tournament's seeding follows from its seeds. Tells whether one of those is the caller's.
   *
   * @param {Schemas['Tournament']} tournament one that has been drawn
   */
  async checkDraw(tournament) {
    const [, pledge] = this.#find((kept) => kept.tournament === tournament.id && kept.draw) ?? [];
    const problem = await problemWithDraw(tournament, pledge?.draw);
    if (problem) throw new FoulPlay(problem);
    return Boolean(pledge && tournament.draw?.seeds.some(({ seed }) => seed === pledge.seed));
  }

  /**
   * Waits for the register's receipt, and stores it with the game's seed. The auditor checks its proof.
   *
   * @param {string} game
   * @param {'opened' | 'closed'} stage
   */
  async keepReceipt(game, stage) {
    for (let looks = 1; looks <= LOOKS_FOR_RECEIPT; await backOff(looks++)) {
      const receipt = await this.#client.send('GET', `/v1/games/${game}/receipt`).catch(unless('not-found'));
      const entry = JSON.parse(atob(/^extra (.*)$/m.exec(receipt ?? '')?.[1] ?? '') || '{}');
      if (receipt && entry.game === game && [stage, 'closed'].includes(entry.type)) {
        const [commitment, pledge] = this.#find((kept) => kept.game === game) ?? [];
        if (commitment && pledge) this.#store.set(commitment, { ...pledge, registered: receipt });
        return receipt;
      }
    }
    throw new FoulPlay(`the register does not show that this game has ${stage}`);
  }

  /**
   * @param {Schemas['Game']} game
   * @param {number} seat
   * @param {string} commitment
   * @param {Pledge} pledge
   */
  async #checkAndReveal({ id, tournament }, seat, commitment, pledge) {
    const opening = (await this.#client.log(id)).slice(0, 2);
    const check = new LogCheck(id, this.#client);
    for (const event of opening) await check.next(event);
    const [created, committed] = opening;
    if (committed?.type !== 'dice.committed') throw new FoulPlay('the server has not committed to its own seed');
    if (created.data.seats[seat]?.commitment !== commitment) throw new FoulPlay('the log does not hold the commitment');
    // Whoever has seen a seed once could choose the rolls of a second game that used it.
    const made = this.#store.get(commitment) ?? pledge;
    if ((made.game ?? id) !== id || made.tournament) throw new FoulPlay('the seed was made for something else');
    if (made.opening && made.opening[1].hash !== committed.hash)
      throw new FoulPlay('the server changed its commitment');

    this.#store.set(commitment, { ...made, game: id, opening });
    const commitments = tournament && !made.opening ? this.#commitForNextGame(tournament) : undefined;
    // The game may be over within moments, but a lobby that is away must not cost it.
    await Promise.race([commitments, backOff(3)]);
    await this.#client
      .call('POST /v1/games/{id}/seed', { path: { id }, body: { seed: made.seed } })
      .catch(unless('seed-not-awaited'));
  }

  /** @param {string} id a tournament's. If this fails, the next game has no seed of the player's, and says so */
  async #commitForNextGame(id) {
    const send = (/** @type {string} */ commitment) =>
      this.#client.call('PUT /v1/tournaments/{id}/commitment', { path: { id }, body: { commitment } });
    await Promise.allSettled([this.commit(send)]);
  }

  /** @param {(pledge: Pledge) => unknown} matches */
  #find(matches) {
    return [...this.#store.entries()].find(([, pledge]) => matches(pledge));
  }
}
