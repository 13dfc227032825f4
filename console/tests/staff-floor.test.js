/** @import { AddressInfo } from 'node:net' */
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { test } from 'node:test';
import { assertFitsItsWidth, open, press, shows, visitor } from './browser.js';
import { available, call, eventually, logOf, OPERATOR_KEY, register, untilClosed } from './stack.js';
import { conclude, downloaded, loaded, MARKUP, reads, region, signIn, staffAt, startGame } from './staff.js';

const DOWN = { status: 503, json: { status: 503, code: 'unavailable', detail: 'the service is not answering' } };

test('a stuck game comes first from behind newer ones, and voiding it shows the refunds and keeps the note', async (t) => {
  const [ana, busy] = await Promise.all([register(MARKUP), register()]);
  const game = await startGame([ana], { turnSeconds: 300 });
  const newer = await Promise.all(Array.from({ length: 7 }, () => startGame([busy])));
  t.after(() => Promise.all(newer.map((id) => call('POST', `/games/${id}/void`, { note: 'the test is over' }))));
  const page = await staffAt(t, '', {
    width: 360,
    prepare: async (blank) => {
      await blank.clock.setFixedTime(Date.now() + 600_000);
      // Small pages put the stuck game on a later one.
      await blank.route('**/v1/games?*', (route) =>
        route.continue({ url: route.request().url().replace('limit=200', 'limit=3') }),
      );
    },
  });
  const stuck = page
    .locator('.panel')
    .first()
    .locator('tr', { has: page.getByTitle(game) });
  await stuck.waitFor();
  for (const id of newer) assert.equal(await page.getByTitle(id).count(), 0);
  await shows(page, 'tr', /^MRV.*✓ 0$/);
  await shows(page, '.plots', '6 sides');
  await assertFitsItsWidth(page);

  await stuck.getByRole('button', { name: 'Void…' }).click();
  await shows(page, 'dialog tr', /onerror.*100.MRV$/);
  await conclude(page, 'Cancel');
  assert.equal((await call('GET', `/games/${game}`)).status, 'running');

  await stuck.getByRole('link').first().click();
  await reads(page, 'The money', 'Not paid');
  await press(page, 'Void…');
  await page.getByLabel('Reason').fill(`stuck ${MARKUP}`);
  await conclude(page, 'Void and refund');
  await shows(page, '.warning', new RegExp('Voided by Operator .* stuck <img'));
  await reads(page, 'The money', 'Settled');
  assert.equal(await available(ana), 1000);
  assert.equal(await page.locator('main img').count(), 0);
});

test('with the ledger and the lobby down, the rest of the overview stands', async (t) => {
  const theirs = /\/v1\/(ledger|currencies|names|services\/(ledger|lobby))/;
  const page = await staffAt(t, '', { prepare: (blank) => blank.route(theirs, (route) => route.fulfill(DOWN)) });
  await reads(page, 'Trial balance', 'not answering');
  await reads(page, 'ledger', 'not answering');
  await reads(page, 'Stuck games', 'unfinished game');
  for (const service of ['rules', 'dice', 'backoffice']) await reads(page, service, 'None');

  await page.unroute(theirs);
  await region(page, 'Trial balance').getByRole('button', { name: 'Try again' }).click();
  await reads(page, 'Trial balance', /minor units of MRV.*✓ 0/);
});

test('a private game, in a browser where a stranger to it plays', async (t) => {
  const [loser, winner, stranger] = await Promise.all(['Loser', 'Winner', 'Stranger'].map((name) => register(name)));
  const game = await startGame([loser, winner]);
  const page = await visitor(t, '/join');
  await page.getByLabel('Token').fill(stranger.token);
  await press(page, 'Sign in');
  await shows(page, '#purse', 'Stranger');
  await open(page, `/operator/search?q=${game}`);
  await signIn(page, OPERATOR_KEY);

  await t.test('is watched and replayed with the staff key', async () => {
    await region(page, 'Game').getByRole('link').first().click();
    await region(page, 'The game').getByRole('link', { name: 'Watch' }).click();
    await shows(page, '.seats', 'Winner');
    await call('POST', `/games/${game}/actions`, { action: 'resign' }, loser.token);
    await shows(page, '.status', 'Winner wins');
    await untilClosed(game);
    await page.getByRole('link', { name: 'Replay' }).click();
    assert.equal((await downloaded(page, 'Download the log')).trim().split('\n').length, (await logOf(game)).length);
  });

  await t.test('shows who paid, who was paid, the rake and the verdict', async () => {
    await page.locator('.stage').getByRole('link', { name: 'Verify' }).click();
    const paid = (await available(winner)) - 900;
    await reads(
      page,
      'The money',
      new RegExp(`Loser100.MRV0.MRV−100.MRVWinner100.MRV${paid}.MRV.*Rake${200 - paid}.MRV`),
    );
    await shows(page, '.verdict.valid', game);
  });

  await t.test('is in the pairs, the revenue and the journal', async () => {
    await open(page, `/operator/pairs?currency=MRV&player=${loser.id}`);
    await shows(page, 'tr', /LoserWinner.*1 of 110$/);
    await open(page, '/operator/revenue?currency=MRV');
    await page.locator('.chart .bar').first().waitFor({ state: 'attached' });
    assert.match(await downloaded(page, 'Revenue as CSV'), /\d,MRV,welschschach,/);
    assert.ok((await downloaded(page, 'The journal as CSV')).includes(`settlement,${game}`));
    await page.getByLabel('First day').fill('2999-01-01');
    await shows(page, '.failure', 'The last day is before the first');
  });

  await t.test('would not look paid if the ledger had not settled it', async () => {
    const events = await logOf(game);
    const ended = events.slice(0, events.findIndex(({ type }) => type === 'game.ended') + 1);
    const json = await call('GET', `/games/${game}?at=${ended.length}`);
    await page.route(`**/v1/games/${game}`, (route) => route.fulfill({ json }));
    await page.route(`**/v1/games/${game}/log`, (route) => route.fulfill({ json: ended }));
    await page.route('**/v1/ledger/journal?*', (route) => route.fulfill({ json: { items: [], next: '0' } }));
    await open(page, `/operator/games/${game}`);
    await reads(page, 'The money', /the ledger has not paid it.*Winner100.MRVNot paid/);
    await open(page, `/operator/replay/${game}?at=${ended.length}`);
    await shows(page, '.seats li', /Winner.*not paid yet/);
  });
});

test('the floor changes only the terms that were edited, and the activity names the member', async (t) => {
  const member = await call('POST', '/staff', { name: 'Fadrique', roles: ['floor'] });
  const before = await call('GET', '/currencies/MRV/terms');
  t.after(() => call('PUT', '/currencies/MRV/terms', { maxStake: before.maxStake }));
  const page = await staffAt(t, '/terms', { key: member.key, width: 360 });
  await region(page, 'MRV').getByRole('button', { name: 'Change…' }).click();
  await page.getByLabel('Highest stake').fill('999999');
  await press(page, 'Continue');
  await conclude(page, 'Change the terms');
  assert.deepEqual(await call('GET', '/currencies/MRV/terms'), { ...before, maxStake: 999_999 });

  await eventually(async () => (await call('GET', `/activity?staff=${member.id}`)).items[0]);
  await open(page, `/operator/activity?staff=${member.id}`);
  await shows(page, 'tr', /FadriqueTerms changed.*Highest stake: .* → 999,999/);
  assert.equal(await page.locator('tbody tr').count(), 1);

  for (const tab of ['Overview', 'Players', 'Games', 'Holds', 'Revenue', 'Pairs', 'Webhooks', 'Staff']) {
    await page.getByRole('link', { name: tab, exact: true }).first().click();
    await shows(page, '.office [aria-current]', tab);
    await loaded(page);
    await assertFitsItsWidth(page);
    assert.deepEqual(await page.getByRole('button', { name: /^(?!Void).*…$/ }).allInnerTexts(), []);
    assert.deepEqual(await page.locator('.failure').allInnerTexts(), []);
  }
});

test('a webhook is added, sent an event again, given a new secret and removed', async (t) => {
  /** @type {unknown[]} */
  const received = [];
  const receiver = createServer((request, response) => {
    received.push(request.headers['webhook-id']);
    response.end();
  });
  await once(receiver.listen(0, '127.0.0.1'), 'listening');
  t.after(() => receiver.close().closeAllConnections());
  const url = `http://127.0.0.1:${/** @type {AddressInfo} */ (receiver.address()).port}/hook`;

  const page = await staffAt(t, '/webhooks');
  const secretShown = async () => {
    const secret = await page.locator('dialog pre').innerText();
    await conclude(page, 'I have kept it');
    assert.match(secret, /^whsec_/);
    return secret;
  };
  await press(page, 'Add a webhook…');
  await page.getByLabel('Address').fill(url);
  await page.getByLabel('player.changed').check();
  await press(page, 'Add');
  const secret = await secretShown();
  await register();
  const event = await eventually(async () => received[0]);

  await page.getByRole('link', { name: url }).click();
  await page
    .locator('tr', { has: page.getByTitle(String(event)) })
    .getByRole('button', { name: 'Send again' })
    .click();
  await eventually(async () => received.filter((id) => id === event).length === 2);

  await press(page, 'Change the secret…');
  await press(page, 'Change the secret');
  assert.notEqual(await secretShown(), secret);
  await press(page, 'Remove…');
  await conclude(page, 'Remove');
  assert.ok(!JSON.stringify(await call('GET', '/webhooks')).includes(url));
});
