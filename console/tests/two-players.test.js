/** @import { Page } from 'playwright-core' */
import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { test } from 'node:test';
import { IS_FIREFOX, open, pay, press, shows, visitor } from './browser.js';
import { advancing, assertVerifies, gameOn, move, nextTurn, setTerms } from './player.js';
import { actionsByPeople, call, logOf, untilClosed } from './stack.js';

const NAMES = ['<img src=x onerror=alert(1)> &amp; <b>', 'ألفونسو  הַחָכָם 🎲👑'];

/** @param {Page} page */
const position = (page) => page.locator('.board > svg').getAttribute('aria-label');

test('two browsers play a game by invitation', async (t) => {
  const host = await visitor(t, '/new/welschschach');
  await setTerms(host, { 'Your name': NAMES[0] });
  await pay(host, 'Open a table');
  const friend = await visitor(t, new URL(await host.getByLabel('Send this link').inputValue()).hash.slice(1));
  await friend.getByLabel('Your name').fill(NAMES[1]);
  await friend.getByRole('button', { name: 'Sit down' }).click();
  const game = await gameOn(friend);
  await shows(host, '.seats', 'White');
  const [white, black] = (await call('GET', `/games/${game}`)).view.white === 0 ? [host, friend] : [friend, host];
  /** @type {(string | null)[]} */
  const positions = [];
  /** @type {(page: Page, from: string, to: string) => Promise<void>} */
  const play = async (page, from, to) => {
    await nextTurn(page);
    await move(page, [from, to]);
    positions.push(await position(page));
  };

  await t.test('names with markup, emoji and right-to-left text show as typed', async () => {
    for (const [seat, page] of [host, friend].entries()) {
      assert.deepEqual(await page.locator('.seats bdi').allInnerTexts(), NAMES);
      assert.equal(await page.locator('#purse bdi').innerText(), NAMES[seat]);
      assert.equal(await page.locator('main img, bdi *').count(), 0);
    }
  });

  await t.test('play goes on after a reload', async () => {
    await play(white, 'a2', 'a4');
    await play(black, 'h7', 'h5');
    await white.reload();
    await nextTurn(white);
    assert.equal(await position(white), positions[1]);
    await shows(white, '.seed-note', 'Your seed is in these dice');
  });

  await t.test('a move made during a lost connection arrives afterwards', async () => {
    await black.context().setOffline(true);
    await black.getByText('The connection is lost').waitFor();
    await play(white, 'd2', 'd4');
    assert.equal(await position(black), positions[1]);
    await black.context().setOffline(false);
    await nextTurn(black);
    assert.equal(await position(black), positions[2]);
  });

  await t.test('they agree to a draw', async () => {
    await press(black, 'Offer a draw');
    await press(white, 'Accept the draw');
    await Promise.all([host, friend].map((page) => shows(page, '.status', 'Drawn by agreement')));
    assert.deepEqual(await actionsByPeople(game), ['a2a4', 'h7h5', 'd2d4', 'draw', 'draw']);
    await untilClosed(game);
  });

  await t.test('the replay steps by key, button and slider, and links to a moment', async () => {
    await host.getByRole('link', { name: 'Replay' }).click();
    await host.getByRole('slider').waitFor();
    await advancing(host, () => host.keyboard.press('End'));
    await shows(host, '.status', 'Drawn');
    await advancing(host, () => host.keyboard.press('ArrowLeft'));
    await advancing(host, () => press(host, 'Back'));
    assert.equal(await position(host), positions[2]);
    const slider = host.getByRole('slider');
    await advancing(host, async () => slider.fill(String(Number(await slider.inputValue()) - 2)));
    assert.equal(await position(host), positions[0]);
    await advancing(host, () => host.keyboard.press('ArrowRight'));

    await open(friend, new URL(host.url()).hash.slice(1));
    await shows(friend, '.account', 'moves the pawn from h7 to h5');
    assert.equal(await position(friend), positions[1]);
  });

  await t.test('the log downloads whole', { skip: IS_FIREFOX && 'Playwright hears of no download there' }, async () => {
    const [download] = await Promise.all([host.waitForEvent('download'), press(host, 'Download the log')]);
    const lines = (await readFile(await download.path(), 'utf8')).trim().split('\n');
    assert.deepEqual(
      lines.map((line) => JSON.parse(line)),
      await logOf(game),
    );
  });

  await t.test('the log holds both seeds, and verifies', async () => {
    await assertVerifies(host, game);
    await shows(host, '.checks', 'by the server and 2 players');
  });
});

test('two tickets are matched, and a seed is revealed from whichever page is open', async (t) => {
  // A stake of its own keeps other tickets on a shared stack out of this match.
  const terms = { Stake: String(1000 + Math.floor(Math.random() * 8000)) };
  const [first, second] = [await visitor(t, '/new/grant-acedrex'), await visitor(t, '/new/grant-acedrex')];
  await setTerms(first, terms);
  await pay(first, 'Find a match');
  await shows(first, 'h1', 'Finding a match');
  await open(first, '/leaderboards');
  await setTerms(second, terms);
  await pay(second, 'Find a match');

  const game = await gameOn(second);
  await shows(second, '.seats', 'White');
  assert.equal((await logOf(game)).filter(({ type }) => type === 'seed.revealed').length, 2);
  await call('POST', `/games/${game}/void`, { note: 'the test is over' });
});
