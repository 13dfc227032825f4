/** @import { Store } from './seeds.js' */
/** @import { Interests } from './stream.js' */
/** @import { Call } from './transport.js' */
/** @import { Given, LogEvent, Operations, Output } from './types.js' */
import { CheckedGame } from './checked-game.js';
import { Problem } from './problem.js';
import { Seeds } from './seeds.js';
import { follow } from './stream.js';
import { Transport } from './transport.js';

/** The API as one caller sees it. A call is repeated until it has a final answer, and a refusal is a {@link Problem}. */
export class Client {
  #transport;
  #token;
  #store;

  /**
   * @param {string | URL | Transport} gateway its address, with a proxy's path if there is one
   * @param {{ token?: string, store?: Store }} options `store` keeps seeds and receipts, by default only in memory
   */
  constructor(gateway, { token, store = new Map() } = {}) {
    this.#transport = gateway instanceof Transport ? gateway : new Transport(gateway);
    this.#token = token;
    this.#store = store;
    this.seeds = new Seeds(this, store);
  }

  /**
   * @param {string | undefined} token a player's, or a key
   * @returns {Client}
   */
  as(token) {
    return new Client(this.#transport, { token, store: this.#store });
  }

  /**
   * @template {Operations['name']} Name
   * @param {Name} operation as the OpenAPI document has it, such as `GET /v1/games/{id}`
   * @param {Given<Name>} given
   * @returns {Promise<Output<Name>>}
   */
  async call(operation, ...given) {
    const { path = {}, ...call } = /** @type {Call & { path?: Record<string, string> }} */ (given[0] ?? {});
    const [method, template] = operation.split(' ');
    const filled = template.replace(/{(\w+)}/g, (_, name) => encodeURIComponent(path[name]));
    return JSON.parse((await this.send(method, filled, call)) || 'null');
  }

  /**
   * Every item of a list, page after page.
   *
   * @template {Operations['name']} Name
   * @param {Name} operation
   * @param {Given<Name>} given
   * @returns {AsyncGenerator<Output<Name> extends { items: (infer Item)[] } ? Item : never, void>}
   */
  async *list(operation, ...given) {
    const { query, ...rest } = /** @type {any} */ (given[0] ?? {});
    for (let cursor = query?.cursor; ;) {
      const page = /** @type {Given<Name>} */ ([{ ...rest, query: { ...query, cursor } }]);
      const { items, next } = /** @type {any} */ (await this.call(operation, ...page));
      yield* items;
      // A feed has a cursor even at its end.
      if (!next || items.length === 0) return;
      cursor = next;
    }
  }

  /**
   * Any call, answered as text.
   *
   * @param {string} method
   * @param {string} path
   * @param {Call} call
   */
  send(method, path, call = {}) {
    return this.#transport.send(method, path, { token: this.#token, ...call });
  }

  /**
   * A file that may take as long as it needs. One that breaks off fails, and never passes for a shorter file.
   *
   * @param {string} path
   * @param {Call['query']} [query]
   */
  async download(path, query) {
    try {
      return await (await this.#transport.open('GET', path, { query, token: this.#token })).blob();
    } catch (failure) {
      throw failure instanceof Problem ? failure : Problem.unreachable();
    }
  }

  /**
   * @param {string} game
   * @returns {Promise<LogEvent[]>}
   */
  async log(game, after = 0) {
    const lines = await this.send('GET', `/v1/games/${encodeURIComponent(game)}/log`, { query: { after } });
    return lines.split('\n').flatMap((line) => (line ? [JSON.parse(line)] : []));
  }

  /**
   * The one stream: these games and tournaments, and for a player all their own. It resumes by itself when it breaks
   * or falls silent, with each event of a log once and in order.
   *
   * @param {Interests} interests
   */
  follow(interests = {}) {
    return follow(this.#transport, this.#token, interests);
  }

  /**
   * @param {string} game
   * @param {string} player the caller's id
   * @returns {CheckedGame}
   */
  play(game, player) {
    return new CheckedGame(this, game, player);
  }
}
