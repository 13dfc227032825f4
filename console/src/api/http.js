/** @import { List } from '../types.js' */
import { randomHex } from '../fair/crypto.js';
import { sleep } from '../ui/timing.js';
import { bearer, forget } from './session.js';

const ATTEMPTS = 5;
const ATTEMPT_MS = 15_000;
const PASSING = ['unreachable', 'rate-limited', 'unavailable', 'outcome-unknown', 'request-in-flight'];

/** @typedef {{ query?: Record<string, string | number | undefined>, body?: object, token?: string }} Call */

/** A refusal, with the API's stable `code`. */
export class Problem extends Error {
  /**
   * @param {string} code
   * @param {string} detail
   */
  constructor(code, detail, retryAfterSeconds = 0) {
    super(detail);
    this.code = code;
    this.retryAfterSeconds = retryAfterSeconds;
  }

  /** Whether the call is known to have been refused, so that asking again would change nothing. */
  isFinal() {
    return !PASSING.includes(this.code);
  }
}

/**
 * @param {unknown} failure
 * @param {string[]} codes
 */
export const isProblem = (failure, ...codes) => failure instanceof Problem && codes.includes(failure.code);

/** @type {(path: string, query?: Call['query'], token?: string) => Promise<any>} */
export const get = async (path, query, token) => JSON.parse(await send('GET', path, { query, token }));

/** @type {(path: string, body?: object, token?: string) => Promise<any>} */
export const post = async (path, body = {}, token) => JSON.parse(await send('POST', path, { body, token }));

/** @type {(path: string) => Promise<any>} */
export const remove = async (path) => JSON.parse((await send('DELETE', path)) || 'null');

/** @type {(path: string, query?: Call['query'], token?: string) => Promise<any[]>} */
export const items = async (path, query, token) => /** @type {List<any>} */ (await get(path, query, token)).items;

/**
 * Makes a call, and repeats it while the trouble is of a passing kind. Every attempt carries the same idempotency key,
 * so a call whose answer was lost is not carried out twice.
 *
 * @param {string} method
 * @param {string} path below `/v1`
 * @param {Call} call
 */
export async function send(method, path, call = {}) {
  const { query, body, token = bearer() } = call;
  const headers = new Headers(token ? { Authorization: `Bearer ${token}` } : {});
  if (body) {
    headers.set('Content-Type', 'application/json');
    headers.set('Idempotency-Key', randomHex(16));
  }
  for (let attempt = 1; ; attempt++) {
    const answer = await ask(address(path, query), { method, headers, body: JSON.stringify(body) });
    if (typeof answer === 'string') return answer;
    if (answer.code === 'unauthenticated' && token) {
      forget(token);
      // Much can be read by anyone, so a token that has expired need not spoil the page.
      if (method === 'GET' && !call.token) return send(method, path, call);
    }
    if (attempt === ATTEMPTS || answer.isFinal()) throw answer;
    await sleep(answer.retryAfterSeconds * 1000 || 250 * 2 ** attempt);
  }
}

/**
 * @param {string} path
 * @param {Call['query']} query
 */
export function address(path, query = {}) {
  const url = new URL(`v1${path}`, location.href);
  for (const [name, value] of Object.entries(query)) {
    if (value !== undefined && value !== '') url.searchParams.set(name, String(value));
  }
  return url;
}

/**
 * @param {URL} url
 * @param {RequestInit} request
 * @returns {Promise<string | Problem>}
 */
async function ask(url, request) {
  try {
    const response = await fetch(url, { ...request, signal: AbortSignal.timeout(ATTEMPT_MS) });
    if (response.ok) return await response.text();
    const { code, detail } = await response.json();
    return new Problem(code, detail, Number(response.headers.get('Retry-After')));
  } catch {
    return new Problem('unreachable', 'The server cannot be reached.');
  }
}
