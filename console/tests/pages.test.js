import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { test } from 'node:test';
import { assertFitsItsWidth, open, pay, press, shows, visitor } from './browser.js';
import { setTerms } from './player.js';
import { call, SITE } from './stack.js';

test('the console comes with a strict policy, and is never used stale', async () => {
  for (const path of ['/', '/index.html', '/console/src/main.js', '/clients/typescript/src/index.js']) {
    const { status, headers } = await fetch(SITE + path);
    assert.equal(status, 200);
    assert.match(headers.get('Content-Security-Policy') ?? '', /^default-src 'none'; script-src 'self';/);
    assert.equal(headers.get('Cache-Control'), 'no-cache');
    assert.equal(headers.get('Last-Modified'), null);
  }
});

test('a registered player signs in, holds a buy-in, gets it back, and reads the statement on a phone', async (t) => {
  const id = randomUUID();
  await call('PUT', `/players/${id}`, { name: 'W'.repeat(64) });
  await call('POST', `/players/${id}/deposits`, { currency: 'MRV', amount: 1500 });
  const { token } = await call('POST', `/players/${id}/tokens`, {});
  const page = await visitor(t, '/join', { width: 360 });
  await page.getByLabel('Token').fill('not-a-token');
  await press(page, 'Sign in');
  await page.locator('.notice.trouble').waitFor();
  await page.getByLabel('Token').fill(` ${token} `);
  await press(page, 'Sign in');
  await shows(page, '#purse', /1,500.MRV/);

  await open(page, '/new/azar');
  await setTerms(page, { Stake: '1,000' });
  await press(page, 'Open a table');
  await shows(page, '.notice', 'must be a whole number, with no commas');
  await setTerms(page, { Stake: ' 400 ' });
  await pay(page, 'Open a table');
  await shows(page, '#purse', /1,100.MRV/);
  await shows(page, '.seats', 'WWW');
  await assertFitsItsWidth(page);
  await open(page, '/');
  await page.locator('.panel', { hasText: 'Your games' }).getByRole('link', { name: 'Return' }).click();
  await press(page, 'Cancel the table');
  await shows(page, '.notice', /The table is cancelled, and your 400.MRV is free again/);
  await shows(page, '#purse', /1,500.MRV/);

  const landmarks = {
    '/account': /Buy-in returned.*Buy-in held.*Deposit/,
    '/games': /Watch and replay/,
    '/leaderboards/azar': /Leaderboards/,
    '/nowhere': /There is no page at this address/,
    '/': /Open tables/,
  };
  for (const [address, landmark] of Object.entries(landmarks)) {
    await open(page, address);
    await shows(page, 'main', landmark);
    await assertFitsItsWidth(page);
  }
});
