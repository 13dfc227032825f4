import { randomHex } from './crypto.js';
import { Problem } from './problem.js';

/** Longer than the 10 s after which the gateway itself gives up. */
const ATTEMPT_MS = 15_000;
const ATTEMPTS = 15;
const LONGEST_PAUSE_MS = 3000;

/** As many as a browser keeps to one site. */
const CONNECTIONS = 6;
const PROBE_MS = 1000;

/**
 * @typedef {object} Call
 * @property {Record<string, string | number | boolean | undefined>} [query]
 * @property {unknown} [body]
 * @property {string} [token]
 * @property {string} [idempotencyKey] for a caller that may repeat the call itself
 * @property {number} [attempts]
 */

/** @param {number} milliseconds */
const sleep = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/**
 * Ever longer, and with jitter, so that clients that failed together do not come back together.
 *
 * @param {number} failures
 */
export const backOff = (failures, retryAfterSeconds = 0) =>
  sleep(1000 * retryAfterSeconds + (Math.min(125 * 2 ** failures, LONGEST_PAUSE_MS) * (1 + Math.random())) / 2);

/** The HTTP calls to one gateway. */
export class Transport {
  #base;
  #interruption = new AbortController();
  /** @type {Promise<unknown> | undefined} */
  #renewal;

  /** @param {string | URL} url the gateway's, with a proxy's path if there is one */
  constructor(url) {
    this.#base = String(url).replace(/\/$/, '');
  }

  /**
   * Makes a call, and repeats it while the trouble is of a passing kind. Every attempt carries the same idempotency
   * key, so a call whose answer was lost is not carried out twice.
   *
   * @param {string} method
   * @param {string} path
   * @param {Call} call
   */
  async send(method, path, { attempts = ATTEMPTS, idempotencyKey = randomHex(16), ...call }) {
    for (let attempt = 1; ; attempt++) {
      await this.#renewal;
      const signal = AbortSignal.any([this.#interruption.signal, AbortSignal.timeout(ATTEMPT_MS)]);
      try {
        return await (await this.open(method, path, { ...call, idempotencyKey }, signal)).text();
      } catch (failure) {
        const problem = failure instanceof Problem ? failure : Problem.unreachable();
        if (attempt >= attempts || problem.isFinal()) throw problem;
        await backOff(attempt, problem.retryAfterSeconds);
      }
    }
  }

  /**
   * One attempt, as far as the head of a success.
   *
   * @param {string} method
   * @param {string} path
   * @param {Call} call
   * @param {AbortSignal} [signal]
   */
  async open(method, path, { query = {}, body, token, idempotencyKey = randomHex(16) }, signal) {
    const url = new URL(this.#base + path);
    for (const [name, value] of Object.entries(query)) {
      if (value !== undefined && value !== '') url.searchParams.set(name, String(value));
    }
    const headers = new Headers(token ? { Authorization: `Bearer ${token}` } : {});
    if (body !== undefined) headers.set('Content-Type', 'application/json');
    if (body !== undefined || method === 'POST') headers.set('Idempotency-Key', idempotencyKey);
    // A cache would make calls for one address wait for each other.
    const response = await fetch(url, { method, headers, body: JSON.stringify(body), signal, cache: 'no-store' });
    if (response.ok) return response;
    throw await Problem.in(response);
  }

  /**
   * When one connection has gone silent, the others probably have too. Giving up on a call is the only way to have its
   * connection dropped, so this ends the attempts under way, and tries out the idle connections.
   */
  renewConnections() {
    this.#interruption.abort();
    this.#interruption = new AbortController();
    const probe = () => this.open('HEAD', '/v1/me', {}, AbortSignal.timeout(PROBE_MS));
    return (this.#renewal = Promise.allSettled(Array.from({ length: CONNECTIONS }, probe)));
  }
}
