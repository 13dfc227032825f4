/** @import { Page } from 'playwright-core' */
import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { test } from 'node:test';
import { assertFitsItsWidth, open, press, shows } from './browser.js';
import { available, call, eventually, register } from './stack.js';
import { conclude, downloaded, loaded, MARKUP, reads, region, signIn, staffAt } from './staff.js';

/** @param {Page} page */
async function actionsOn(page) {
  await reads(page, 'Statement', 'Deposit');
  await loaded(page);
  return (await page.getByRole('button', { name: /…$/ }).allInnerTexts()).filter(
    (label) => !/^Set limits in (?!MRV)/.test(label),
  );
}

test('a member signs in by their own key, sees only their role’s actions, and is out once removed', async (t) => {
  const player = await register();
  const name = `${MARKUP} ${randomUUID().slice(0, 8)}`;
  const page = await staffAt(t, '/staff');
  await press(page, 'Add a member…');
  await page.getByRole('dialog').getByLabel('Name').fill(name);
  await page.getByLabel('Cashier').check();
  await press(page, 'Add');
  const key = await page.locator('dialog pre').innerText();
  await conclude(page, 'I have kept it');
  await reads(page, 'Members', name);
  assert.ok(!(await page.content()).includes(key));

  await open(page, `/operator/players/${player.id}`);
  const cashiers = ['Deposit…', 'Withdraw…', 'Adjust…', 'Correct…'];
  const accountants = ['Rename…', 'Suspend…', 'End tokens…', 'Exclude…', 'Erase…'];
  assert.deepEqual(await actionsOn(page), [...accountants, ...cashiers, 'Set limits in MRV…']);

  await press(page, 'Sign out');
  await page.getByLabel('Your key').fill(player.token);
  await press(page, 'Sign in');
  await shows(page, '.notice', "That is a player's token");
  await signIn(page, key);
  await shows(page, '.badge', `${name}cashier`);
  assert.deepEqual(await actionsOn(page), cashiers);
  assert.equal(await page.locator('main img').count(), 0);

  await call('DELETE', `/staff/${(await call('GET', '/me', undefined, key)).id}`);
  await press(page, 'Refresh');
  await page.getByLabel('Your key').waitFor();
});

test('the cashier', async (t) => {
  const player = await register(MARKUP);
  const reference = `${MARKUP} ${randomUUID()}`;
  // Every stack has play money, so here it is shown with cents.
  const currencies = { json: { items: [{ code: 'MRV', decimals: 2, bots: true }] } };
  const page = await staffAt(t, `/players/${player.id}`, {
    width: 360,
    prepare: (blank) => blank.route('**/v1/currencies', (route) => route.fulfill(currencies)),
  });
  /** @type {(label: string, amount: string) => Promise<void>} */
  const begin = async (label, amount) => {
    await press(page, label);
    await page.getByLabel('Amount').fill(amount);
  };

  await t.test('is shown the amounts first, and books nothing by cancelling', async () => {
    await begin('Deposit…', '1,000');
    await press(page, 'Continue');
    await shows(page, 'dialog .warning', 'no mark between the thousands');
    await page.getByLabel('Amount').fill('45,10');
    await page.keyboard.press('Enter');
    await shows(page, 'dialog', /\+45\.10.MRV.*Balance now10\.00.MRVAfterwards55\.10.MRV/);
    await page.keyboard.press('Enter');
    await conclude(page, 'Cancel');
    assert.equal(await available(player), 1000);
  });

  await t.test('books a deposit once, though its answer is lost', async () => {
    const lost = { status: 500, json: { status: 500, code: 'internal', detail: 'the answer was lost' } };
    await page.route('**/deposits', (route) => route.fetch().then(() => route.fulfill(lost)), { times: 1 });
    await begin('Deposit…', '45.10');
    await page.getByRole('dialog').getByLabel('Reference').fill(reference);
    await press(page, 'Continue');
    await press(page, 'Deposit');
    await shows(page, 'dialog .warning', 'It may have been carried out');
    await conclude(page, 'Try again');
    await reads(page, 'Balances', /55\.10.MRV/);
    assert.equal(await available(player), 5510);
  });

  await t.test('may mend a withdrawal that was refused', async () => {
    await begin('Withdraw…', '60');
    await press(page, 'Continue');
    await press(page, 'Withdraw');
    await page.locator('dialog .warning').waitFor();
    await page.getByLabel('Amount').fill('5');
    await press(page, 'Continue');
    await conclude(page, 'Withdraw');
    assert.equal(await available(player), 5010);
  });

  await t.test('corrects a line, and the statement keeps the running balance', async () => {
    await reads(page, 'Statement', 'Withdrawal');
    await region(page, 'Statement').locator('tr', { hasText: reference }).getByRole('button').click();
    await page.getByLabel('Which way').selectOption('Take from the player');
    await page.getByLabel('Amount').fill('0.1');
    await page.getByLabel('Note').fill('keyed wrongly');
    await press(page, 'Continue');
    await conclude(page, 'Book the adjustment');
    await reads(page, 'Statement', /keyed wronglyCorrects .*−0\.10.MRV50\.00.MRV.*50\.10.MRV.*55\.10.MRV.*10\.00.MRV/);
    assert.equal((await downloaded(page, 'Download CSV')).trim().split('\n').length, 5);
    await assertFitsItsWidth(page);

    await page.getByLabel('Last day').fill('2020-01-01');
    await reads(page, 'Statement', 'No money has moved');
    await page.getByLabel('As it was at').fill('2020-01-01T00:00');
    await region(page, 'Balances').filter({ hasNotText: '50.00' }).waitFor();
  });

  await t.test('confirms nothing by the second half of a double click', async () => {
    await begin('Deposit…', '7');
    await press(page, 'Continue');
    await page.getByRole('button', { name: 'Deposit', exact: true }).hover();
    await page.mouse.down({ clickCount: 2 });
    await page.mouse.up({ clickCount: 2 });
    await conclude(page, 'Cancel');
    assert.equal(await available(player), 5000);
  });

  await t.test('finds the transfer by its reference and by its id', async () => {
    const [{ id }] = (await call('GET', `/ledger/journal?${new URLSearchParams({ reference })}`)).items;
    for (const [text, where] of [
      [reference, 'Reference'],
      [id, 'Transfer'],
    ]) {
      await page.getByRole('searchbox').fill(text);
      await page.keyboard.press('Enter');
      await reads(page, where, new RegExp(`${id}.*onerror.*available\\+45\\.10`));
    }
    assert.equal(await page.locator('main img').count(), 0);
    await assertFitsItsWidth(page);
  });
});

test('staff find a player by name, free a hold, and rename, limit, suspend, exclude and erase them', async (t) => {
  const name = `Beatriz ${randomUUID().slice(0, 8)}`;
  const player = await register(name);
  const path = `/players/${player.id}`;
  await call(
    'POST',
    '/tables',
    { rules: 'azar', currency: 'MRV', stake: 300, invite: [(await register()).id] },
    player.token,
  );
  const page = await staffAt(t, '/terms');
  await page.keyboard.press('/');
  await page.keyboard.type(`${name.toUpperCase()}\n`);
  await page.getByRole('link', { name }).click();

  await press(page, 'Release…');
  await shows(page, 'dialog', new RegExp(`300.MRV.*${name}`));
  await page.getByLabel('Note').fill('asked by telephone');
  await conclude(page, 'Release');
  assert.equal(await available(player), 1000);

  await press(page, 'Rename…');
  await page.getByLabel('Name', { exact: true }).fill(MARKUP);
  await conclude(page, 'Rename');
  await shows(page, 'h1', MARKUP);

  await press(page, 'Set limits in MRV…');
  await page.getByLabel('Deposit in 30 days').fill('1500');
  await press(page, 'Continue');
  await conclude(page, 'Set the limits');
  await reads(page, 'Limits', /Deposit in 30 daysno limit1,500.MRV500.MRV/);

  await press(page, 'Suspend…');
  await conclude(page, 'Suspend');
  assert.equal((await call('GET', path)).suspended, true);
  await press(page, 'Reinstate…');
  await conclude(page, 'Reinstate');

  await press(page, 'Exclude…');
  await page.getByLabel('For how long').selectOption('For good');
  await press(page, 'Continue');
  await page.getByLabel('I understand').check();
  await conclude(page, 'Exclude');
  await reads(page, 'Exclusions', 'For goodIn force');

  await press(page, 'Erase…');
  await conclude(page, 'Cancel');
  assert.equal((await call('GET', path)).name, MARKUP);
  await press(page, 'Erase…');
  await conclude(page, 'Erase for good');
  await shows(page, '.tag', 'erased');

  await eventually(async () => (await call('GET', `/activity?target=${player.id}`)).items.length === 10);
  await press(page, 'Refresh');
  await reads(page, 'Activity', /Player erased.*Player renamed.*Hold released300.MRV.*asked by telephone/);
  assert.ok(!(await page.locator('main').innerText()).includes(MARKUP));
});
