// What staff do in the console, and the games that they are to look at.

/** @import { Locator, Page } from 'playwright-core' */
/** @import { TestContext } from 'node:test' */
import { readFile } from 'node:fs/promises';
import { press, visitor } from './browser.js';
import { call, eventually, OPERATOR_KEY } from './stack.js';

export const MARKUP = '<img src=x onerror=alert(1)>';

/** @type {(page: Page, key: string) => Promise<void>} */
export async function signIn(page, key) {
  await page.getByLabel('Your key').fill(key);
  await press(page, 'Sign in');
  await page.locator('.office').waitFor();
}

/**
 * @param {TestContext} test
 * @param {string} address below `#/operator`
 * @param {{ key?: string, width?: number, prepare?: (page: Page) => Promise<unknown> }} manner
 */
export async function staffAt(test, address, { key = OPERATOR_KEY, width, prepare } = {}) {
  const page = await visitor(test, `/operator${address}`, { width });
  await prepare?.(page);
  await signIn(page, key);
  return page;
}

/** @type {(page: Page, name: string) => Locator} */
export const region = (page, name) => page.getByRole('region', { name, exact: true });

/** @type {(page: Page, name: string, text: string | RegExp) => Promise<void>} */
export const reads = (page, name, text) => region(page, name).filter({ hasText: text }).waitFor();

/** @type {(page: Page, name: string) => Promise<void>} presses a dialog's button, and waits for it to close */
export async function conclude(page, name) {
  const dialog = await page.getByRole('dialog').elementHandle();
  await page.getByRole('dialog').getByRole('button', { name, exact: true }).click();
  // It is hidden at once, and leaves the page only with the next frame.
  await page.waitForFunction((closed) => !closed?.isConnected, dialog);
}

/** @param {Page} page */
export const loaded = (page) => page.waitForFunction(() => !document.querySelector('[aria-busy]'));

/** @type {(page: Page, name: string) => Promise<string>} */
export async function downloaded(page, name) {
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, name)]);
  return readFile(await download.path(), 'utf8');
}

/**
 * Chess, since it waits for its players.
 *
 * @param {{ id: string, token: string }[]} players with only one, the house takes the other seat
 * @param {object} terms
 * @returns {Promise<string>} the game's id, once somebody is to move
 */
export async function startGame([host, guest], terms = {}) {
  const seats = guest ? { invite: [guest.id] } : { bots: 1 };
  const plan = { rules: 'welschschach', currency: 'MRV', stake: 100, turnSeconds: 3600, ...seats, ...terms };
  const { id } = await call('POST', '/tables', plan, host.token);
  if (guest) await call('POST', `/tables/${id}/seats`, {}, guest.token);
  await eventually(async () => (await call('GET', `/games/${id}`).catch(() => ({}))).turn);
  return id;
}
