// Calls by staff. Each names the staff key itself, so a player's token in the same browser is never sent instead.

/** @import { LogEvent } from '../types.js' */
/** @import { Call } from './http.js' */
import { client, fetchFile, send } from './http.js';
import { learnNames } from './names.js';
import { staffKey } from './session.js';

/** @typedef {'accounts' | 'cashier' | 'floor' | 'systems' | 'auditor'} Role */
/** @typedef {{ role: string, name?: string, roles: Role[] }} Member */

/** Staff would rather hear soon that a service is down than wait for it. */
const READ_ATTEMPTS = 2;
const LARGEST_PAGE = 200;

/** @type {Member | undefined} */
let member;

const token = () => staffKey.get() ?? '';

export const asStaff = () => ({ token: token(), attempts: READ_ATTEMPTS });

/** @type {(path: string, query?: Call['query']) => Promise<any>} */
export const read = async (path, query) => JSON.parse(await send('GET', path, { ...asStaff(), query }));

/** @type {(path: string, query?: Call['query']) => Promise<any[]>} every page of a list that has an end */
export async function readAll(path, query) {
  const all = [];
  let cursor;
  do {
    const { items, next } = await read(path, { ...query, cursor, limit: LARGEST_PAGE });
    all.push(...items);
    cursor = next;
  } while (cursor);
  return all;
}

/** @type {(game: string, after: number) => Promise<LogEvent[]>} */
export const readLog = (game, after) => client(token()).log(game, after);

/** @type {(path: string, query: Call['query']) => Promise<Blob>} */
export const readCsv = (path, query) => fetchFile(path, { ...query, format: 'csv' }, token());

/** @type {(method: string, path: string, body?: object, idempotencyKey?: string) => Promise<any>} */
export const change = async (method, path, body, idempotencyKey) =>
  JSON.parse((await send(method, path, { body, idempotencyKey, token: token() })) || 'null');

/** @returns {Promise<Member>} */
export const identify = async () => (member = await read('/me'));

/** @param {Role | 'operator'} role `operator` stands for what only the operator's own key may do */
export const may = (role) => (role === 'operator' ? member?.role === role : Boolean(member?.roles.includes(role)));

/**
 * While the lobby is down, ids stand in for names.
 *
 * @param {{ player?: string }[]} mentions
 */
export function learnPlayers(mentions) {
  const seats = mentions.flatMap(({ player }) => (player ? [{ player }] : []));
  return learnNames([{ seats }], { ...asStaff(), attempts: 1 }).catch(console.warn);
}
