// What a player does at a board.

/** @import { Page } from 'playwright-core' */
import { open, press, shows } from './browser.js';
import { untilClosed } from './stack.js';

export const ENDED = /wins? |Drawn|returned/;

/**
 * @param {Page} page on a game's page of terms
 * @param {Record<string, string>} terms by their labels
 */
export async function setTerms(page, terms) {
  for (const [label, value] of Object.entries(terms)) {
    const control = page.getByLabel(new RegExp(`^${label}`)).first();
    if (await control.evaluate((element) => element instanceof HTMLSelectElement))
      await control.selectOption({ label: value });
    else await control.fill(value);
  }
}

/** @param {Page} page */
export async function gameOn(page) {
  await page.locator('.stage').waitFor();
  return String(/[0-9a-f-]{36}/.exec(page.url()));
}

/**
 * @param {Page} page
 * @returns {Promise<'throw' | 'move' | undefined>} what the player must do next; nothing once the game has ended
 */
export async function nextTurn(page) {
  const status = await page
    .locator('.status')
    .filter({ hasText: new RegExp(`^Your turn|${ENDED.source}`) })
    .innerText();
  return ENDED.test(status) ? undefined : status.endsWith('throw') ? 'throw' : 'move';
}

/**
 * Does something, and waits for the board to move on.
 *
 * @param {Page} page
 * @param {() => Promise<unknown>} deed
 */
export async function advancing(page, deed) {
  const seq = await page.locator('.board').getAttribute('data-seq');
  await deed();
  await page.locator(`.board:not([data-seq="${seq}"])`).waitFor();
}

/** @param {Page} page */
export const throwDice = (page) => advancing(page, () => press(page, 'Throw'));

/**
 * Clicks one place and then another.
 *
 * @param {Page} page
 * @param {[from: string, to: string]} [places] the first on offer, if absent
 */
export async function move(page, places) {
  const clicked = ['', ''];
  await advancing(page, async () => {
    for (const [index, kind] of ['origin', 'target'].entries()) {
      const spot = page.locator(`.spot.${kind}${places ? `[data-key="${places[index]}"]` : ''}`).first();
      clicked[index] = String(await spot.getAttribute('data-key'));
      await spot.click();
    }
  });
  return clicked;
}

/**
 * @param {Page} page
 * @param {string} game
 */
export async function assertVerifies(page, game) {
  await untilClosed(game);
  await open(page, `/verify/${game}`);
  await shows(page, '.verdict.valid', game);
  await shows(page, '.checks', 'Your own copy');
}

/**
 * @param {Page} page on the page for joining
 * @param {{ token: string }} player
 */
export async function signIn(page, { token }) {
  await page.getByLabel('Token').fill(token);
  await press(page, 'Sign in');
  await page.locator('#purse .name').waitFor();
  await page.locator('.hero').waitFor();
}
