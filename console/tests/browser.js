// Chromium, and the few things that every test does in it.

/** @import { Browser, Page } from 'playwright-core' */
/** @import { TestContext } from 'node:test' */
import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { after, before } from 'node:test';
import { chromium } from 'playwright-core';
import { SITE } from './stack.js';

const TIMEOUT_MS = 45_000;

/** @type {Browser} */
let browser;

before(async () => {
  const executablePath = (process.env.PATH ?? '')
    .split(delimiter)
    .flatMap((folder) => ['chromium', 'chromium-browser', 'google-chrome'].map((name) => join(folder, name)))
    .find(existsSync);
  assert.ok(executablePath, 'There is no chromium on the PATH');
  browser = await chromium.launch({ executablePath, args: ['--disable-gpu', '--disable-quic'] });
});

after(() => browser.close());

/**
 * A visitor with a browser of their own. The test fails if the page throws or breaks its security policy.
 *
 * @param {TestContext} test
 * @param {string} address after the `#`
 */
export async function visitor(test, address = '/', { width = 1200, paceMs = 0 } = {}) {
  const context = await browser.newContext({ viewport: { width, height: 800 }, reducedMotion: 'reduce' });
  context.setDefaultTimeout(TIMEOUT_MS);
  await context.addInitScript((pace) => localStorage.setItem('alfonso.pace', String(pace)), paceMs);
  const page = await context.newPage();
  /** @type {string[]} */
  const faults = [];
  page.on('pageerror', (error) => faults.push(String(error.stack)));
  page.on('console', (message) => {
    if (/Content Security Policy|TypeError|RangeError|attribute/.test(message.text())) faults.push(message.text());
  });
  page.on('dialog', (dialog) => dialog.accept());
  test.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  await open(page, address);
  return page;
}

/** @type {(page: Page, address: string) => Promise<unknown>} */
export const open = (page, address) => page.goto(`${SITE}/#${address}`);

/** @type {(page: Page, name: string) => Promise<void>} */
export const press = (page, name) => page.getByRole('button', { name, exact: true }).click();

/** @type {(page: Page, selector: string, text: string | RegExp) => Promise<void>} */
export const shows = (page, selector, text) => page.locator(selector).filter({ hasText: text }).first().waitFor();

/** @param {Page} page */
export async function assertFitsItsWidth(page) {
  const overflow = await page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
  assert.ok(overflow <= 0, `${page.url()} is ${overflow} px too wide`);
}
