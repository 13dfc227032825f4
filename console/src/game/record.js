/** @import { Game, LogEvent } from '../types.js' */
import { client, get, heeding, post } from '../api/http.js';
import { learnNames } from '../api/names.js';
import { onNews, watch } from '../api/news.js';
import { me } from '../api/session.js';
import { learnPlayers } from '../api/staff.js';
import { oneAtATime } from '../ui/timing.js';
import { momentsOf } from './moments.js';

const DOCUMENTS_KEPT = 500;

/** @type {(id: string, after: number, key?: string) => Promise<LogEvent[]>} */
const logOf = (id, after, key) => heeding(key, () => client(key).log(id, after));

/** All that is known of one game: its log, and its document at any point. Fires `change` when the game moves on. */
export class GameRecord extends EventTarget {
  /** @type {Map<number, Game>} */
  #documents = new Map();

  /**
   * @param {string} id
   * @param {string} [key] a staff key, with which the game is read as staff and never as one of its players
   */
  static async load(id, key) {
    // In this order, the log reaches at least as far as the document.
    const head = await get(`/games/${id}`, {}, key);
    const names = key ? learnPlayers(head.seats) : learnNames([head], { attempts: 1 }).catch(console.warn);
    const [log] = await Promise.all([logOf(id, 0, key), names]);
    return new GameRecord(head, log, key);
  }

  /**
   * @param {Game} head
   * @param {LogEvent[]} events
   * @param {string} [key]
   */
  constructor(head, events, key) {
    super();
    this.head = head;
    this.events = events;
    this.key = key;
    this.moments = momentsOf(events.slice(0, head.seq));
    this.mySeat = key ? -1 : head.seats.findIndex(({ player }) => player === me()?.id);
    /** Links keep staff among their own pages, where their key is used. */
    this.paths = key
      ? {
          watch: `/operator/watch/${head.id}`,
          replay: `/operator/replay/${head.id}`,
          verify: `/operator/games/${head.id}`,
        }
      : { watch: `/games/${head.id}`, replay: `/replay/${head.id}`, verify: `/verify/${head.id}` };
    this.#keep(head);
  }

  /** Reads the game again, for when the stream may have missed something. It never fails. */
  refresh = oneAtATime(() => this.#read().catch(console.warn));

  /** @param {number} seq */
  async at(seq) {
    return this.#documents.get(seq) ?? this.#keep(await get(`/games/${this.head.id}`, { at: seq }, this.key));
  }

  /**
   * @param {string} action
   * @param {number} [seq] the event that the player saw last, if the action makes sense only there
   */
  async act(action, seq) {
    try {
      const { events, game } = await post(`/games/${this.head.id}/actions`, { action, seq });
      for (const event of events) this.#append(event);
      this.#advance(game);
    } catch (failure) {
      this.refresh();
      throw failure;
    }
  }

  /**
   * Keeps up with the game until its log is closed.
   *
   * @param {AbortSignal} signal
   */
  follow(signal) {
    const { id, status } = this.head;
    if (status === 'closed') return;
    onNews(['log'], (event) => event.game === id && this.#append(event), signal);
    onNews(['game'], (game) => game.id === id && this.#advance(game), signal);
    watch('games', id, { signal, key: this.key });
  }

  async #read() {
    const game = await get(`/games/${this.head.id}`, {}, this.key);
    if (game.seq > this.events.length) {
      for (const event of await logOf(game.id, this.events.length, this.key)) this.#append(event);
    }
    if (game.seq <= this.events.length) this.#advance(game);
  }

  /** @param {LogEvent} event */
  #append(event) {
    if (event.seq === this.events.length + 1) this.events.push(event);
  }

  /** @param {Game} game */
  #advance(game) {
    if (game.seq === this.head.seq) {
      // Time that is given back moves the deadline, and nothing else.
      this.head.turn = game.turn;
      return;
    }
    this.#keep(game);
    if (game.seq > this.events.length) this.refresh();
    if (game.seq < this.head.seq || game.seq > this.events.length) return;
    this.head = game;
    this.moments = momentsOf(this.events.slice(0, game.seq));
    this.dispatchEvent(new Event('change'));
  }

  /** @param {Game} game */
  #keep(game) {
    this.#documents.set(game.seq, game);
    const [oldest] = this.#documents.keys();
    if (this.#documents.size > DOCUMENTS_KEPT) this.#documents.delete(oldest);
    return game;
  }
}
