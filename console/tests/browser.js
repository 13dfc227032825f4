// The browser, and the few things that every test does in it.

/** @import { Browser, Locator, Page } from 'playwright-core' */
/** @import { TestContext } from 'node:test' */
import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { after, before } from 'node:test';
import axe from 'axe-core';
import { chromium, firefox } from 'playwright-core';
import { SITE } from './stack.js';

const TIMEOUT_MS = 45_000;
export const IS_FIREFOX = process.env.ALFONSO_BROWSER === 'firefox';

/** @type {Browser} */
let browser;

/** @param {string[]} names */
function program(...names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const found = folders.flatMap((folder) => names.map((name) => join(folder, name))).find(existsSync);
  assert.ok(found, `There is no ${names[0]} on the PATH`);
  return found;
}

/**
 * Firefox as it is installed, and not Playwright's own build, is driven through WebDriver BiDi. From 1.65 on, Playwright
 * sends a command that Firefox ESR 153 lacks.
 */
before(async () => {
  browser = await (IS_FIREFOX
    ? firefox.launch({
        channel: 'moz-firefox',
        executablePath: program('firefox', 'firefox-esr'),
        firefoxUserPrefs: { 'ui.prefersReducedMotion': 1 },
      })
    : chromium.launch({
        executablePath: program('chromium', 'chromium-browser', 'google-chrome'),
        args: ['--disable-gpu', '--disable-quic'],
      }));
});

after(() => browser.close());

/**
 * A visitor with a browser of their own. The test fails if the page throws or breaks its security policy.
 *
 * @param {TestContext} test
 * @param {string} address after the `#`, or a whole one
 */
export async function visitor(test, address = '/', { width = 1200, height = 800, paceMs = 0 } = {}) {
  const context = await browser.newContext({
    viewport: { width, height },
    reducedMotion: IS_FIREFOX ? null : 'reduce',
  });
  context.setDefaultTimeout(TIMEOUT_MS);
  await context.addInitScript((pace) => location.host && localStorage.setItem('alfonso.pace', String(pace)), paceMs);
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
export const open = (page, address) => page.goto(address.startsWith('/') ? `${SITE}/#${address}` : address);

/** @type {(page: Page, name: string) => Promise<void>} */
export const press = (page, name) => page.getByRole('button', { name, exact: true }).click();

/** @type {(page: Page | Locator, deed: string) => Promise<void>} a button that spends money must say how much */
export const pay = (page, deed) =>
  page.getByRole('button', { name: new RegExp(`^${deed} for [\\d.,]+\\s[A-Z]+$`) }).click();

/** @type {(page: Page, selector: string, text: string | RegExp) => Promise<void>} */
export const shows = (page, selector, text) => page.locator(selector).filter({ hasText: text }).first().waitFor();

/** @param {Page} page */
export async function assertFitsItsWidth(page) {
  const overflow = await page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
  assert.ok(overflow <= 0, `${page.url()} is ${overflow} px too wide`);
}

/**
 * It fits its width, and axe finds nothing serious. With `ALFONSO_PICTURES` set, that folder gets a picture of it.
 *
 * @param {Page} page
 * @param {string} name
 */
export async function assertUsable(page, name) {
  await page.waitForFunction(() => !document.querySelector('[aria-busy]'));
  const pictures = process.env.ALFONSO_PICTURES;
  if (pictures)
    await page.screenshot({ path: join(pictures, `${page.viewportSize()?.width}-${name}.png`), fullPage: true });
  await assertFitsItsWidth(page);
  await page.evaluate(axe.source);
  /** @type {axe.AxeResults} */
  const { violations } = await page.evaluate('axe.run({ resultTypes: ["violations"] })');
  const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
  assert.deepEqual(
    serious.map(({ id, nodes }) => `${name}: ${id} at ${nodes[0].html.slice(0, 200)}`),
    [],
  );
}
