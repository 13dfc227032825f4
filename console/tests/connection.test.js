/** @import { Socket } from 'node:net' */
/** @import { TestContext } from 'node:test' */
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { test } from 'node:test';
import { open, shows, visitor } from './browser.js';
import { move, nextTurn, signIn } from './player.js';
import { actionsByPeople, call, eventually, logOf, register, SITE } from './stack.js';
import { startGame } from './staff.js';

/**
 * A way to the gateway that can stop passing bytes, and then closes nothing. A connection that it has once stalled
 * stays dead, as after a change of network.
 *
 * @param {TestContext} t
 */
async function proxy(t) {
  /** @type {Socket[]} */
  const sockets = [];
  let isStalled = false;
  const { hostname, port } = new URL(SITE);
  const server = createServer((near) => {
    const far = connect(Number(port), hostname);
    for (const socket of [near, far]) sockets.push(socket.on('error', () => {}));
    if (!isStalled) near.pipe(far).pipe(near);
  }).listen(0, '127.0.0.1');
  t.after(() => {
    server.close();
    for (const socket of sockets) socket.destroy();
  });
  await once(server, 'listening');
  return {
    site: `http://127.0.0.1:${Object(server.address()).port}`,
    stall() {
      isStalled = true;
      for (const socket of sockets) socket.unpipe().pause();
    },
    passNewOnes: () => (isStalled = false),
  };
}

/** @param {object} [terms] */
async function chess(terms) {
  const pair = [await register('Ana'), await register('Bruno')];
  const game = await startGame(pair, terms);
  const { white } = (await call('GET', `/games/${game}`)).view;
  const openAsWhite = () => call('POST', `/games/${game}/actions`, { action: 'd2d4' }, pair[white].token);
  return { game, black: pair[1 - white], openAsWhite };
}

test('a connection that goes silent is said within 10 s, mends itself, and the player moves in time', async (t) => {
  const { site, stall, passNewOnes } = await proxy(t);
  const page = await visitor(t, `${site}/#/join`);
  const { game, black, openAsWhite } = await chess({ turnSeconds: 30 });
  await signIn(page, black);
  await open(page, `${site}/#/games/${game}`);
  await shows(page, '.status', 'to move');

  stall();
  const stalledAt = performance.now();
  await openAsWhite();
  await page.locator('#link').waitFor();
  t.diagnostic(`warned after ${Math.round(performance.now() - stalledAt)} ms`);
  passNewOnes();
  await nextTurn(page);
  await move(page, ['d7', 'd5']);

  t.diagnostic(`moved after ${Math.round(performance.now() - stalledAt)} ms`);
  assert.deepEqual(await actionsByPeople(game), ['d2d4', 'd7d5']);
  await page.locator('#link').waitFor({ state: 'hidden' });
  await call('POST', `/games/${game}/void`, { note: 'the test is over' });
});

test('eight tabs share one stream, which outlasts the tab that holds it', async (t) => {
  const { game, black, openAsWhite } = await chess();
  const first = await visitor(t, '/join');
  await signIn(first, black);
  const tabs = [];
  for (let count = 0; count < 8; count++) {
    const tab = await first.context().newPage();
    await open(tab, count === 0 ? '/leaderboards' : `/games/${game}`);
    await tab.locator('h1').waitFor();
    tabs.push(tab);
  }
  await first.close();

  await openAsWhite();
  await shows(tabs[0], '#calls', 'It is your turn at Welschschach');
  await nextTurn(tabs[7]);
  await move(tabs[7], ['d7', 'd5']);

  for (const tab of tabs.slice(1)) await shows(tab, '.chronicle', 'moves from d7 to d5');
  await tabs[0].locator('#calls a').waitFor({ state: 'detached' });
  await call('POST', `/games/${game}/void`, { note: 'the test is over' });
});

test('a player is called from the lobby, by a clock that is the server’s', async (t) => {
  const { game, black, openAsWhite } = await chess({ turnSeconds: 600 });
  const page = await visitor(t, '/join');
  await page.clock.setSystemTime(Date.now() + 3_600_000);
  await signIn(page, black);
  await openAsWhite();

  await page.locator('#calls a').click();

  await shows(page, '.clock.turn', /^(10:00|9:\d\d)$/);
  await page.waitForFunction(() => document.title.startsWith('Your turn'));
  await call('POST', `/games/${game}/void`, { note: 'the test is over' });
});

test('a player who is elsewhere is told that a game has begun', async (t) => {
  const pair = [await register('Ana'), await register('Bruno')];
  const page = await visitor(t, '/join');
  const listening = page.waitForResponse(
    (answer) => answer.url().includes('/v1/stream') && Boolean(answer.request().headers().authorization),
  );
  await signIn(page, pair[0]);
  await listening;

  const game = await startGame(pair);

  await shows(page, '.notice', 'Your game of Welschschach has begun');
  await call('POST', `/games/${game}/void`, { note: 'the test is over' });
});

test('a missed turn is said to shorten the next', async (t) => {
  const ana = await register();
  const page = await visitor(t, '/join');
  await signIn(page, ana);
  const terms = { rules: 'ludus-regularis', currency: 'MRV', stake: 1, size: 2, bots: 1, turnSeconds: 1 };
  const { id } = await call('POST', '/tables', terms, ana.token);
  await eventually(async () => (await logOf(id)).some(({ data }) => data.by === 'clock'));

  await open(page, `/games/${id}`);

  await shows(page, '.prompt .warning', 'only a tenth of the time');
  await call('POST', `/games/${id}/void`, { note: 'the test is over' });
});
