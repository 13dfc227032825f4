import assert from 'node:assert/strict';
import { test } from 'node:test';
import { open, pay, press, shows, visitor } from './browser.js';
import { setTerms, signIn } from './player.js';
import { call, register } from './stack.js';

test('a browser has one player: no tab replaces a guest, and signing out is for all', async (t) => {
  const page = await visitor(t, '/join');
  const other = await page.context().newPage();
  await open(other, '/join');
  await page.getByLabel('Your name').fill('Berenguela');
  await press(page, 'Join as a guest');

  await shows(other, 'main', 'You are Berenguela');
  await page.goBack();
  await shows(page, 'main', 'You are Berenguela');

  await open(page, '/account');
  await press(page, 'Sign out');
  await shows(other, '#purse', 'Sign in');
});

test('a token that has ended is said, and the next click makes no guest', async (t) => {
  const ana = await register('Ana');
  const page = await visitor(t, '/join');
  await signIn(page, ana);

  await call('DELETE', `/players/${ana.id}/tokens`);

  await shows(page, '.notice', 'Your sign-in has run out');
  await pay(page, 'Play Escaques');
  await shows(page, 'main', 'The sign-in of Ana has run out');
  await shows(page, '#purse', 'Sign in');
});

test('a refusal is in a player’s words, and a challenge goes to nobody else', async (t) => {
  const page = await visitor(t, '/join');
  await signIn(page, await register('Ana', 50));
  await open(page, '/new/escaques');

  await press(page, 'Play the house for 120\u00a0MRV');
  await shows(page, '.notice', /^That takes 120.MRV, and you have 50.MRV\./);

  await setTerms(page, { Stake: '1', Challenge: 'Nobody' });
  assert.ok(await page.getByRole('button', { name: 'Find a match' }).isDisabled());
  await pay(page, 'Open a table');
  await shows(page, '.notice', 'You know no player called Nobody');
});

test('a player who has only euros is offered euros, and no bots that would be refused', async (t) => {
  const { id, token } = await register('Ana', 1);
  await call('POST', `/players/${id}/withdrawals`, { currency: 'MRV', amount: 1 });
  await call('POST', `/players/${id}/deposits`, { currency: 'EUR', amount: 2000 });
  const page = await visitor(t, '/join');
  await signIn(page, { token });

  const offers = await page.locator('.card button').allInnerTexts();
  assert.equal(offers.length, 7);
  for (const offer of offers) assert.match(offer, /^Find a match for \d+\.\d\d\sEUR$/);
});

test('an outage does not look like an empty lobby', async (t) => {
  const page = await visitor(t, '/leaderboards');
  await page.route(/v1\/tables/, (route) =>
    route.fulfill({ status: 500, json: { code: 'internal-error', detail: '' } }),
  );
  await open(page, '/');
  await shows(page, '.warning', 'The tables and games cannot be listed');
});

test('a visitor’s terms outlast the refused click that makes them a guest', async (t) => {
  const page = await visitor(t, '/new/azar');
  await page.getByLabel('Stake').fill('20000');

  await pay(page, 'Open a table');

  await shows(page, '.notice', /That takes 20,000.MRV/);
  assert.equal(await page.getByLabel('Stake').inputValue(), '20000');
});
