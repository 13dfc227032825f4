/** @import { Client } from './client.js' */
/** @import { LogEvent, Schemas } from './types.js' */
import { LogCheck } from './log-check.js';
import { Problem, unless } from './problem.js';

/** One player's game, with the seed revealed when that is safe, and each event checked as it comes. */
export class CheckedGame {
  /** @type {LogEvent[]} as far as it has come */
  log = [];
  #client;
  #id;
  #player;

  /**
   * @param {Client} client
   * @param {string} id
   * @param {string} player
   */
  constructor(client, id, player) {
    this.#client = client;
    this.#id = id;
    this.#player = player;
  }

  /**
   * The game each time that it is the player's turn, until its log is closed. A failed check throws `FoulPlay`.
   *
   * @returns {AsyncGenerator<Schemas['Game'] & { turn: Schemas['Turn'] }, void>}
   */
  async *turns() {
    const check = new LogCheck(this.#id, this.#client);
    let offered = 0;
    for await (const { event, data } of this.#client.follow({ games: { [this.#id]: 0 } })) {
      if (event === 'not-found' && data.id === this.#id) {
        throw new Problem({ code: 'not-found', status: 404, detail: `there is no game ${this.#id}` });
      }
      if (event === 'log' && data.game === this.#id) {
        await check.next(data);
        this.log.push(data);
        if (data.seq === 2) await this.#client.seeds.reveal(this.#id, this.#player);
        if (check.isClosed()) return;
      } else if (event === 'game' && data.id === this.#id && data.seq > offered) {
        offered = data.seq;
        if (data.turn && data.seats[data.turn.seat].player === this.#player) yield { ...data, turn: data.turn };
      }
    }
  }

  /**
   * Plays the action if the game still stands as it was seen, and tells whether it did.
   *
   * @param {Schemas['Game']} seen
   * @param {string} action
   */
  async act({ seq }, action) {
    const played = this.#client.call('POST /v1/games/{id}/actions', { path: { id: this.#id }, body: { action, seq } });
    return Boolean(await played.catch(unless('stale-seq', 'game-not-running')));
  }

  /** The register's proof of the closed log. Keep it with the log. */
  receipt() {
    return this.#client.seeds.keepReceipt(this.#id, 'closed');
  }
}
