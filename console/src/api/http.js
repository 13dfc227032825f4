// The console's calls, by paths below /v1. The client retries them; this chooses the token, and words the refusals.

/** @import { List } from '../types.js' */
import { Client, isProblem, Problem } from './client.js';
import { inPlayersWords } from './refusals.js';
import { bearer, forget, staffKey } from './session.js';
import { pledges } from './store.js';

export { isProblem, Problem };

/** A page would rather say that something is wrong than wait. A change is tried for longer. */
const READ_ATTEMPTS = 5;

const anyone = new Client(new URL('.', location.href), { store: pledges });

/** @typedef {NonNullable<Parameters<Client['send']>[2]>} Call */

export const client = (token = bearer()) => anyone.as(token);

/** @type {(path: string, query?: Call['query'], token?: string) => Promise<any>} */
export const get = async (path, query, token) => JSON.parse(await send('GET', path, { query, token }));

/** @type {(path: string, body?: object, token?: string) => Promise<any>} */
export const post = async (path, body = {}, token) => JSON.parse(await send('POST', path, { body, token }));

/** @type {(path: string) => Promise<any>} */
export const remove = async (path) => JSON.parse((await send('DELETE', path)) || 'null');

/** @type {(path: string, query?: Call['query'], token?: string) => Promise<any[]>} */
export const items = async (path, query, token) => /** @type {List<any>} */ (await get(path, query, token)).items;

/**
 * @param {string} method
 * @param {string} path
 * @param {Call} call
 * @returns {Promise<string>}
 */
export async function send(method, path, call = {}) {
  const { token = bearer() } = call;
  const attempts = call.attempts ?? (method === 'GET' || token === staffKey.get() ? READ_ATTEMPTS : undefined);
  try {
    return await heeding(token, () => anyone.send(method, `/v1${path}`, { ...call, token, attempts }));
  } catch (failure) {
    // Much can be read by anyone, so a token that has expired need not spoil the page.
    const isAnyones = isProblem(failure, 'unauthenticated') && token && method === 'GET' && !call.token;
    if (isAnyones) return send(method, path, call);
    throw failure;
  }
}

/** @type {(path: string, query: Call['query'], token: string) => Promise<Blob>} */
export const fetchFile = (path, query, token) => heeding(token, () => client(token).download(`/v1${path}`, query));

/**
 * Does work with a token, and heeds a refusal of it. Staff keep the API's own words, which name more.
 *
 * @template T
 * @param {string | undefined} token
 * @param {() => Promise<T>} work
 */
export async function heeding(token, work) {
  try {
    return await work();
  } catch (failure) {
    if (failure instanceof Problem && !(token && token === staffKey.get())) failure.message = inPlayersWords(failure);
    if (isProblem(failure, 'unauthenticated') && token) forget(token);
    throw failure;
  }
}
