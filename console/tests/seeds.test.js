import assert from 'node:assert/strict';
import { generateKeyPairSync } from 'node:crypto';
import { test } from 'node:test';
import { pay, shows, visitor } from './browser.js';
import { gameOn } from './player.js';
import { call, logOf } from './stack.js';

test("the seed stays secret until the server's commitment verifies", async (t) => {
  const page = await visitor(t, '/new/welschschach');
  const { x } = generateKeyPairSync('ed25519').publicKey.export({ format: 'jwk' });
  const keys = (await call('GET', '/keys')).keys.map((/** @type {object} */ key) => ({ ...key, x }));
  await page.route('**/v1/keys', (route) => route.fulfill({ json: { keys } }));
  await pay(page, 'Play the house');
  const game = await gameOn(page);

  await shows(page, '.seed-note', 'Your seed stays secret, because event 2 is at fault: its signature does not verify');
  assert.deepEqual(
    (await logOf(game)).map(({ type }) => type),
    ['game.created', 'dice.committed'],
  );

  await page.unroute('**/v1/keys');
  await page.reload();
  await shows(page, '.seed-note', 'Your seed is in these dice');
  assert.equal((await logOf(game))[2].type, 'seed.revealed');
  await call('POST', `/games/${game}/void`, { note: 'the test is over' });
});

test('a player is warned when the game lacks the commitment that was sent', async (t) => {
  const page = await visitor(t, '/new/azar');
  await page.route('**/v1/tables', (route) =>
    route.continue({ postData: { ...route.request().postDataJSON(), commitment: undefined } }),
  );
  await pay(page, 'Play the house');
  await shows(page, '.seed-note', 'does not hold the commitment that was sent for it');
});

test('a call whose answer is lost is repeated, and seats the player once', async (t) => {
  const page = await visitor(t, '/new/welschschach');
  await page.route('**/v1/tables', (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await pay(page, 'Play the house');
  const game = await gameOn(page);
  await shows(page, '.seed-note', 'Your seed is in these dice');

  const { seats } = await call('GET', `/games/${game}`);
  assert.equal((await call('GET', `/games?player=${seats[0].player}`)).items.length, 1);
  await call('POST', `/games/${game}/void`, { note: 'the test is over' });
});
