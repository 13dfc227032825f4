// Every game, played through the page to the end that its rules give. ALFONSO_EVERY_WAY=1 plays each in all four ways.

/** @import { Page } from 'playwright-core' */
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertUsable, pay, shows, visitor } from './browser.js';
import { advancing, assertVerifies, gameOn, nextTurn, setTerms } from './player.js';
import { call, logOf } from './stack.js';

/** @type {[rules: string, terms: Record<string, string>][]} */
const GAMES = [
  ['escaques', { Rounds: '3' }],
  ['welschschach', {}],
  ['astronomical-tables', { Rounds: '2' }],
  ['azar', {}],
  ['grant-acedrex', {}],
  ['book-of-dice', { Game: 'triga' }],
  ['ludus-regularis', { Draw: 'rapid', Seats: '8' }],
];

/** @typedef {(page: Page, selector: string, choice: number) => Promise<void>} Way */

/** @type {Way} */
async function byPointer(page, selector, choice) {
  const all = page.locator(selector);
  await all.nth(choice % (await all.count())).click();
}

/** @type {Way} */
async function byKeyboard(page, selector, choice) {
  const isThere = () => page.evaluate((wanted) => document.activeElement?.matches(wanted), selector);
  const skipped = choice % (await page.locator(selector).count());
  for (let presses = 0; !(await isThere()); presses++) {
    assert.ok(presses < 100, `No key leads to ${selector}`);
    const isAhead = await page.evaluate(
      (wanted) =>
        Number(document.activeElement?.compareDocumentPosition(/** @type {Node} */ (document.querySelector(wanted)))) &
        Node.DOCUMENT_POSITION_FOLLOWING,
      selector,
    );
    await page.keyboard.press(isAhead ? 'Tab' : 'Shift+Tab');
  }
  for (let presses = 0; presses < skipped; presses++) {
    await page.keyboard.press('Tab');
    if (!(await isThere())) await page.keyboard.press('Shift+Tab');
  }
  await page.keyboard.press('Enter');
}

const WAYS = /** @type {const} */ ([
  [byPointer, 360],
  [byKeyboard, 1200],
  [byKeyboard, 360],
  [byPointer, 1200],
]);

for (const [index, [rules, terms]] of GAMES.entries()) {
  const ways = process.env.ALFONSO_EVERY_WAY ? WAYS : [WAYS[(index + 3) % WAYS.length]];
  for (const [choose, width] of ways) {
    test(`${rules} ends by its rules, ${choose.name} at ${width} px`, async (t) => {
      const page = await visitor(t, `/new/${rules}`, { width });
      await setTerms(page, terms);
      await pay(page, 'Play the house');
      const game = await gameOn(page);
      let turns = 0;
      for (let turn; (turn = await nextTurn(page)); turns++) {
        if (turns === 1) await assertUsable(page, rules);
        await advancing(page, async () => {
          if (turn === 'throw') return choose(page, 'button.throw', 0);
          await choose(page, '.spot.origin', turns % 7);
          await choose(page, '.spot.target', turns % 5);
        });
      }

      const { result, buyIn } = await call('GET', `/games/${game}`);
      assert.doesNotMatch(result.reason, /void|unrevealed|timeout|resignation|agreement/);
      assert.equal((await logOf(game)).filter(({ data }) => data.by === 'player').length, turns);
      const gain = result.payouts[0] - buyIn;
      await shows(page, '.gain', gain === 0 ? 'buy-in back' : `${gain > 0 ? 'won' : 'lost'} ${Math.abs(gain)}`);
      await assertUsable(page, `${rules}-ended`);
      await assertVerifies(page, game);
    });
  }
}
