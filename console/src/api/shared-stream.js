/** @import { News } from './client.js' */
import { sleep } from '../ui/timing.js';
import { randomHex } from './client.js';
import { client, heeding } from './http.js';

const PULSE_MS = 1000;

/** Longer than the stream's heartbeat, which a leader passes on even where its own timers are slowed. */
const LEADER_LOST_MS = 4500;
const ANSWER_MS = 250;

/** @typedef {{ games: string[], tournaments: string[] }} Wants */
/** @typedef {{ tab: string, wants?: Wants, leadsSince?: number, news?: News, leaves?: true }} Note */

/**
 * One stream for all of a browser's tabs, which have only six connections between them. The tab that leads holds it,
 * and passes its news on. A tab that hears no leader becomes one, and of two leaders the newer stays.
 */
export class SharedStream {
  #tab = randomHex(8);
  /** @type {{ kind: keyof Wants, id: string }[]} */
  #own = [];
  /** @type {Map<string, Wants>} by tab */
  #wanted = new Map();
  /** @type {number | undefined} */
  #leadsSince;
  #leader = '';
  #heardAt = -Infinity;
  #connection = new AbortController();
  #life = new AbortController();
  #channel;
  #caller;
  #deliver;

  /**
   * @param {{ name: string, token?: string, isPlayer?: boolean }} caller a player has news even with nothing named
   * @param {(news: News) => void} deliver
   */
  constructor(caller, deliver) {
    const { signal } = this.#life;
    this.#caller = caller;
    this.#deliver = deliver;
    this.#channel = new BroadcastChannel(`alfonso.stream.${caller.name}`);
    this.#channel.addEventListener('message', ({ data }) => this.#hear(data));
    addEventListener('pagehide', () => this.#leave(), { signal });
    addEventListener('pageshow', ({ persisted }) => persisted && this.#announce(), { signal });
    addEventListener('offline', () => this.#interrupt(), { signal });
    const pulse = setInterval(() => this.#pulse(), PULSE_MS);
    signal.addEventListener('abort', () => clearInterval(pulse));
    this.#announce();
  }

  /**
   * @param {keyof Wants} kind
   * @param {string} id
   * @param {AbortSignal} signal
   */
  watch(kind, id, signal) {
    if (signal.aborted) return;
    const interest = { kind, id };
    this.#own.push(interest);
    signal.addEventListener('abort', () => {
      this.#own = this.#own.filter((other) => other !== interest);
      this.#announce();
    });
    this.#announce();
  }

  close() {
    this.#leave();
    this.#life.abort();
    this.#channel.close();
  }

  #wants() {
    const named = (/** @type {string} */ wanted) => this.#own.filter(({ kind }) => kind === wanted).map(({ id }) => id);
    return { games: named('games'), tournaments: named('tournaments') };
  }

  async #announce() {
    this.#say({ wants: this.#wants() });
    if (this.#leadsSince) return this.#connect();
    const askedAt = performance.now();
    await sleep(ANSWER_MS * (1 + Math.random()));
    if (this.#heardAt < askedAt) this.#lead();
  }

  #pulse() {
    if (this.#leadsSince) this.#say({});
    else if (performance.now() - this.#heardAt > LEADER_LOST_MS && this.#leader) this.#lead();
  }

  #lead() {
    if (this.#leadsSince || this.#life.signal.aborted) return;
    this.#leadsSince = Date.now();
    this.#leader = this.#tab;
    this.#say({});
    this.#connect();
  }

  /** @param {Note} note */
  #hear({ tab, wants, leadsSince, news, leaves }) {
    if (leaves) {
      this.#wanted.delete(tab);
      if (tab === this.#leader) this.#announce();
      return;
    }
    if (wants) this.#wanted.set(tab, wants);
    if (leadsSince && (leadsSince - (this.#leadsSince ?? 0) || tab.localeCompare(this.#tab)) > 0) {
      this.#stopLeading();
      this.#heardAt = performance.now();
      if (this.#leader !== tab) this.#say({ wants: this.#wants() });
      this.#leader = tab;
      if (news) this.#deliver(news);
    } else if (wants && this.#leadsSince) {
      this.#say({});
      this.#connect();
    }
  }

  /** A new connection also sends every game as it stands, which a tab that has just come needs. */
  async #connect() {
    this.#connection.abort();
    const { signal } = (this.#connection = new AbortController());
    // One change of page comes as several announcements.
    await sleep(20);
    const all = [this.#wants(), ...[...this.#wanted.values()].reverse()];
    const games = Object.fromEntries(all.flatMap((wants) => wants.games).map((id) => [id, undefined]));
    const tournaments = [...new Set(all.flatMap((wants) => wants.tournaments))];
    const { token, isPlayer } = this.#caller;
    if (signal.aborted) return;
    if (!isPlayer && Object.keys(games).length + tournaments.length === 0) return this.#pass({ event: 'connected' });
    await heeding(token, async () => {
      for await (const news of client(token ?? '').follow({ games, tournaments, signal })) this.#pass(news);
    }).catch(() => this.#pass({ event: 'disconnected' }));
  }

  #interrupt() {
    if (!this.#leadsSince) return;
    this.#pass({ event: 'disconnected' });
    this.#connect();
  }

  /** @param {News} news */
  #pass(news) {
    this.#say({ news });
    if (!this.#life.signal.aborted) this.#deliver(news);
  }

  #leave() {
    this.#stopLeading();
    this.#say({ leaves: true });
  }

  #stopLeading() {
    this.#leadsSince = undefined;
    this.#connection.abort();
  }

  /** @param {Omit<Note, 'tab'>} note */
  #say(note) {
    if (!this.#life.signal.aborted)
      this.#channel.postMessage({ ...note, tab: this.#tab, leadsSince: this.#leadsSince });
  }
}
