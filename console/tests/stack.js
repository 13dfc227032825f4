// The running stack, asked directly, to compare what the page shows with what happened.

/** @import { LogEvent } from '../src/types.js' */
import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { setTimeout } from 'node:timers/promises';

export const { ALFONSO_URL: SITE = '', ALFONSO_OPERATOR_KEY: OPERATOR_KEY = '' } = process.env;
assert.ok(SITE && OPERATOR_KEY, 'Start the tests with console/run');

/** @type {(method: string, path: string, body?: object, token?: string) => Promise<string>} */
async function ask(method, path, body, token = OPERATOR_KEY) {
  const headers = {
    Authorization: `Bearer ${token}`,
    'Content-Type': 'application/json',
    'Idempotency-Key': randomUUID(),
  };
  const response = await fetch(`${SITE}/v1${path}`, { method, headers, body: JSON.stringify(body) });
  const text = await response.text();
  assert.ok(response.ok, `${method} ${path}: ${text}`);
  return text;
}

/** @type {(method: string, path: string, body?: object, token?: string) => Promise<any>} */
export const call = async (method, path, body, token) => JSON.parse((await ask(method, path, body, token)) || 'null');

/** A new registered player, with play money and a token. */
export async function register(name = 'Ana', funds = 1000) {
  const id = `p.${randomUUID()}`;
  await call('PUT', `/players/${id}`, { name });
  await call('POST', `/players/${id}/deposits`, { currency: 'MRV', amount: funds });
  const { token } = await call('POST', `/players/${id}/tokens`, {});
  return { id, name, token: String(token) };
}

/** @type {(player: { id: string }) => Promise<number>} */
export const available = async ({ id }) => (await call('GET', `/players/${id}/balances`)).items[0].available;

/**
 * Asks until there is an answer, for what follows through Kafka.
 *
 * @template T
 * @param {() => Promise<T | false | undefined>} look
 */
export async function eventually(look) {
  for (const deadline = Date.now() + 45_000; Date.now() < deadline; await setTimeout(100)) {
    const found = await look();
    if (found) return found;
  }
  return assert.fail(`It never came about: ${look}`);
}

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
