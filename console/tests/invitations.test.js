/** @import { Page } from 'playwright-core' */
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertFitsItsWidth, open, pay, press, shows, visitor } from './browser.js';
import { gameOn, nextTurn, setTerms } from './player.js';
import { call } from './stack.js';

/** @param {Page} page */
const askForRematch = (page) => page.getByRole('button', { name: /^Rematch for 10\sMRV$/ }).click();

test('two who have played meet again', async (t) => {
  const host = await visitor(t, '/new/welschschach');
  await setTerms(host, { 'Your name': 'Violante <b>' });
  await pay(host, 'Open a table');
  const link = new URL(await host.getByLabel('Send this link').inputValue()).hash.slice(1);
  const friend = await visitor(t, link, { width: 360 });
  await friend.getByLabel('Your name').fill('Íñigo López');
  await friend.getByRole('button', { name: 'Sit down' }).click();
  const first = await gameOn(friend);
  await Promise.any([nextTurn(host), nextTurn(friend)]);
  await press(friend, 'Resign');

  await t.test('a rematch is announced, and seats both at one game', async () => {
    await askForRematch(host);
    await shows(host, 'main', 'Invited: Íñigo López');
    await shows(friend, '.notice', 'Violante <b> asks for a rematch at Welschschach');
    await askForRematch(friend);
    await friend.waitForURL((url) => url.hash.startsWith('#/games/') && !url.hash.includes(first));

    const second = await gameOn(host);
    assert.equal(await gameOn(friend), second);
    await call('POST', `/games/${second}/void`, { note: 'the test is over' });
  });

  await t.test('a challenge by name is listed in the lobby, and can be declined', async () => {
    await open(friend, '/');
    await open(host, '/new/azar');
    await setTerms(host, { Challenge: 'inigo lopez' });
    await pay(host, 'Open a table');

    await shows(friend, '.panel', 'Violante <b> invites you to Azar');
    await assertFitsItsWidth(friend);
    await press(friend, 'Decline');

    await shows(host, 'main', 'Declined: Íñigo López');
    await shows(host, 'main', 'its buy-ins are free again');
  });
});
