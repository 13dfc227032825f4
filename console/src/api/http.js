/** @import { List } from '../types.js' */
import { randomHex } from '../fair/crypto.js';
import { sleep } from '../ui/timing.js';
import { bearer, forget } from './session.js';

const ATTEMPTS = 5;
const ATTEMPT_MS = 15_000;
const PASSING = ['unreachable', 'rate-limited', 'unavailable', 'outcome-unknown', 'request-in-flight'];

/** @typedef {{ currency: string, amount: number, available: number, limit: number }} Amounts */

/**
 * @typedef {object} Call
 * @property {Record<string, string | number | undefined>} [query]
 * @property {object} [body]
 * @property {string} [token]
 * @property {string} [idempotencyKey] for a caller that may repeat the call itself
 * @property {number} [attempts]
 */

/** A refusal, with the API's stable `code`. */
export class Problem extends Error {
  /** @param {{ code: string, detail: string, status?: number } & Partial<Amounts>} document */
  constructor({ code, detail, status = 0, ...amounts }, retryAfterSeconds = 0) {
    super(detail);
    this.code = code;
    this.status = status;
    this.amounts = amounts;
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
  const { query, body, token = bearer(), idempotencyKey = randomHex(16), attempts = ATTEMPTS } = call;
  const headers = new Headers(token ? { Authorization: `Bearer ${token}` } : {});
  if (body) {
    headers.set('Content-Type', 'application/json');
    headers.set('Idempotency-Key', idempotencyKey);
  }
  for (let attempt = 1; ; attempt++) {
    const request = { method, headers, body: JSON.stringify(body), signal: AbortSignal.timeout(ATTEMPT_MS) };
    const answer = await ask(address(path, query), request, (response) => response.text());
    if (typeof answer === 'string') return answer;
    if (answer.code === 'unauthenticated' && token) {
      forget(token);
      // Much can be read by anyone, so a token that has expired need not spoil the page.
      if (method === 'GET' && !call.token) return send(method, path, call);
    }
    if (attempt === attempts || answer.isFinal()) throw answer;
    await sleep(answer.retryAfterSeconds * 1000 || 250 * 2 ** attempt);
  }
}

/**
 * A download may take as long as it needs. One that breaks off fails, and never passes for a shorter file.
 *
 * @param {string} path
 * @param {Call['query']} query
 * @param {string} token
 */
export async function fetchFile(path, query, token) {
  const request = { headers: { Authorization: `Bearer ${token}` } };
  const answer = await ask(address(path, query), request, (response) => response.blob());
  if (answer instanceof Blob) return answer;
  if (answer.code === 'unauthenticated') forget(token);
  throw answer;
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
 * @template T
 * @param {URL} url
 * @param {RequestInit} request
 * @param {(response: Response) => Promise<T>} read
 * @returns {Promise<T | Problem>}
 */
async function ask(url, request, read) {
  try {
    const response = await fetch(url, request);
    if (response.ok) return await read(response);
    return new Problem(await response.json(), Number(response.headers.get('Retry-After')));
  } catch {
    return new Problem({ code: 'unreachable', detail: 'The server cannot be reached.' });
  }
}
