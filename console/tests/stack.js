// The running stack, asked directly, to compare what the page shows with what happened.

/** @import { LogEvent } from '../src/types.js' */
import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';

export const { ALFONSO_URL: SITE = '', ALFONSO_OPERATOR_KEY: OPERATOR_KEY = '' } = process.env;
assert.ok(SITE && OPERATOR_KEY, 'Start the tests with console/run');

/** @type {(method: string, path: string, body?: object) => Promise<string>} */
async function ask(method, path, body) {
  const headers = {
    Authorization: `Bearer ${OPERATOR_KEY}`,
    'Content-Type': 'application/json',
    'Idempotency-Key': randomUUID(),
  };
  const response = await fetch(`${SITE}/v1${path}`, { method, headers, body: JSON.stringify(body) });
  const text = await response.text();
  assert.ok(response.ok, `${method} ${path}: ${text}`);
  return text;
}

/** @type {(method: string, path: string, body?: object) => Promise<any>} */
export const call = async (method, path, body) => JSON.parse(await ask(method, path, body));

/** @type {(game: string) => Promise<LogEvent[]>} */
export const logOf = async (game) =>
  (await ask('GET', `/games/${game}/log`))
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

/** @type {(game: string) => Promise<string[]>} */
export const actionsByPeople = async (game) =>
  (await logOf(game)).filter(({ data }) => data.by === 'player').map(({ data }) => data.action);

/** @type {(game: string) => Promise<unknown>} a game's stream ends when its log is closed */
export const untilClosed = (game) => ask('GET', `/games/${game}/stream`);
