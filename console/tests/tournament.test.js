import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertUsable, open, pay, press, shows, visitor } from './browser.js';
import { gameOn, setTerms, signIn } from './player.js';
import { available, call, eventually, logOf, register } from './stack.js';
import { conclude, MARKUP, staffAt } from './staff.js';

/** @param {import('playwright-core').Page} staff on the list of tournaments */
async function openKnockout(staff) {
  await press(staff, 'Open one…');
  await setTerms(staff, {
    Name: MARKUP,
    Game: 'Welschschach',
    Fee: '100',
    Currency: 'MRV',
    Rake: '0',
    Most: '3',
    Turn: '600',
  });
  await assertUsable(staff, 'staff-new-tournament');
  await press(staff, 'Continue');
  await conclude(staff, 'Open the tournament');
  await shows(staff, 'h1', MARKUP);
  return String(/[0-9a-f-]{36}/.exec(staff.url()));
}

test('staff open a knockout, and a player enters it with seeds, follows it live, and wins', async (t) => {
  const staff = await staffAt(t, '/tournaments');
  const id = await openKnockout(staff);
  const [ana, ...others] = await Promise.all(['Ana', 'Bruno', 'Constanza'].map((name) => register(name)));
  const page = await visitor(t, '/join', { width: 360 });
  await signIn(page, ana);
  await open(page, `/tournaments/${id}`);
  await page.getByLabel('Add seeds of my own').check();
  await assertUsable(page, 'tournament-open');
  await pay(page, 'Enter');
  await shows(page, '#purse', /900.MRV/);

  for (const { token } of others) await call('POST', `/tournaments/${id}/entries`, {}, token);

  await shows(page, 'main', 'the seeding follows from its seeds, yours among them');
  await shows(staff, '.rounds', 'Being played');
  const games = new Set();
  const end = await eventually(async () => {
    for (const player of others) {
      for (const game of (await call('GET', `/games?player=${player.id}&status=running`)).items) {
        games.add(game.id);
        await call('POST', `/games/${game.id}/actions`, { action: 'resign' }, player.token).catch(() => {});
      }
    }
    const now = await call('GET', `/tournaments/${id}`);
    return now.status === 'finished' && now;
  });

  await shows(page, 'table', /1Ana \(you\)2210.MRV/);
  await shows(page, '.notice', /is over. You have place 1, and a prize of 210.MRV/);
  await assertUsable(page, 'tournament-finished');
  await shows(staff, 'main', 'Finished');
  await assertUsable(staff, 'staff-tournament');
  assert.equal(await available(ana), 1110);
  const [last] = end.rounds[1].pairings[0].games;
  assert.ok((await logOf(last)).some(({ type }) => type === 'seed.revealed'));
  await page.locator('.rounds a').last().click();
  assert.equal(await gameOn(page), last);
  await shows(page, '.seats', '20 chips');
});

test('staff cancel one, and its entrant is told and refunded', async (t) => {
  const staff = await staffAt(t, '/tournaments');
  const page = await visitor(t, `/tournaments/${await openKnockout(staff)}`);
  await pay(page, 'Enter');
  await shows(page, '#purse', /9,900.MRV/);

  await press(staff, 'Cancel it…');
  await shows(staff, 'dialog', /100.MRV to each of 1 entrant/);
  await conclude(staff, 'Cancel the tournament');

  await shows(page, '.warning', 'Staff cancelled it. Every fee is given back.');
  await shows(page, '#purse', /10,000.MRV/);
});
