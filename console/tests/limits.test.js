/** @import { TestContext } from 'node:test' */
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertFitsItsWidth, open, pay, press, shows, visitor } from './browser.js';
import { setTerms } from './player.js';
import { available, call, register } from './stack.js';
import { conclude, reads } from './staff.js';

/** @param {TestContext} t */
async function playerAtAccount(t) {
  const player = await register();
  const page = await visitor(t, '/join', { width: 360 });
  await page.getByLabel('Token').fill(player.token);
  await press(page, 'Sign in');
  await page.locator('#purse b').click();
  return { player, page };
}

test('a player’s tighter limit holds at once, a looser one waits, and a buy-in past it is explained', async (t) => {
  const { player, page } = await playerAtAccount(t);
  /** @type {(label: string, amount: string, effect: RegExp) => Promise<void>} */
  const setLimit = async (label, amount, effect) => {
    await press(page, 'Set limits in MRV…');
    await page.getByLabel(label).fill(amount);
    await press(page, 'Continue');
    await shows(page, 'dialog', effect);
    await conclude(page, 'Set the limits');
  };
  await setLimit('Loss in 24 hours', '50', /50.MRV, at once/);
  await reads(page, 'Your limits', /Loss in 24 hours50.MRV/);
  await setLimit('Loss in 24 hours', '500', /500.MRV, after 24 hours/);
  await reads(page, 'Your limits', /50.MRV500.MRV from/);
  await setLimit('Loss in 7 days', '700', /700.MRV, at once/);
  await assertFitsItsWidth(page);
  const [day, week] = (await call('GET', `/players/${player.id}/limits/MRV`)).limits;
  assert.deepEqual([day.limit, day.waiting.amount, week.limit], [50, 500, 700]);

  await open(page, '/new/azar');
  await setTerms(page, { Stake: '60' });
  await pay(page, 'Open a table');
  await shows(
    page,
    '.notice',
    /60.MRV could take you past your loss limit of 50.MRV a day. You have 50.MRV of it left/,
  );
  assert.equal(await available(player), 1000);
});

test('a player is excluded only after saying so twice, and is told why they cannot sit', async (t) => {
  const { player, page } = await playerAtAccount(t);
  const exclusions = async () => (await call('GET', `/players/${player.id}/exclusions`)).items;
  await press(page, 'Exclude yourself…');
  await page.getByLabel('For how long').selectOption('7 days');
  await press(page, 'Continue');
  await press(page, 'Exclude me');
  assert.deepEqual(await exclusions(), []);
  await page.getByLabel('I understand').check();
  await conclude(page, 'Exclude me');
  await shows(page, 'main .warning', 'You are excluded from play and deposits until');
  const [{ since, until }] = await exclusions();
  assert.equal(Math.round((Date.parse(until) - Date.parse(since)) / 3_600_000), 7 * 24);

  await open(page, '/new/azar');
  await pay(page, 'Open a table');
  await shows(page, '.notice', 'You are excluded from play until');
});
