/** @import { TestContext } from 'node:test' */
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertFitsItsWidth, pay, press, shows, visitor } from './browser.js';
import { advancing, assertVerifies, ENDED, gameOn, move, nextTurn, setTerms, throwDice } from './player.js';
import { actionsByPeople, call, logOf } from './stack.js';

/**
 * Every game here is played on a phone's width.
 *
 * @param {TestContext} t
 * @param {string} rules
 * @param {Record<string, string>} terms
 */
async function againstTheHouse(t, rules, terms = {}) {
  const page = await visitor(t, `/new/${rules}`, { width: 360 });
  await setTerms(page, terms);
  await pay(page, 'Play the house');
  const game = await gameOn(page);
  await assertFitsItsWidth(page);
  return { page, game };
}

test('Escaques keeps every payment in its list, and a replay draws each aspect with its payment', async (t) => {
  const { page, game } = await againstTheHouse(t, 'escaques', { Rounds: '3' });
  let throws = 0;
  for (; await nextTurn(page); throws++) await throwDice(page);

  assert.deepEqual(await actionsByPeople(game), Array(throws).fill('roll'));
  const payments = (await logOf(game)).flatMap(({ data }) => data.payments ?? []);
  assert.equal(await page.locator('.chronicle small').count(), payments.length);
  const { result } = await call('GET', `/games/${game}`);
  const shown = await page.locator('.seats .numeric b').allInnerTexts();
  assert.deepEqual(
    shown.map((stakes) => parseInt(stakes) * 10),
    result.payouts,
  );
  await assertVerifies(page, game);

  // The Moon enters a new sign with every throw, so some turn has paid.
  const paid = (await logOf(game)).find(({ type }) => type === 'stakes.paid');
  const { lastTurn } = (await call('GET', `/games/${game}?at=${paid?.seq}`)).view;
  await page.evaluate((hash) => (location.hash = hash), `/replay/${game}?at=${paid?.seq}`);
  await page.locator('.stage').waitFor();
  assert.equal(await page.locator('.ray.gain, .ray.loss').count(), lastTurn.aspects.length);
  const tags = await page.locator('.tag ~ text').allTextContents();
  for (const { to, stakes } of lastTurn.payments)
    assert.ok(tags.includes(`${to === lastTurn.seat ? '+' : '−'}${stakes}`));
});

test('in Astronomical Tables each piece lands where the board said', async (t) => {
  const { page, game } = await againstTheHouse(t, 'astronomical-tables', { Rounds: '2' });
  const clicked = [];
  for (let turn; (turn = await nextTurn(page));) {
    if (turn === 'throw') await throwDice(page);
    else clicked.push(await move(page));
  }

  const moves = (await logOf(game)).filter(({ data }) => data.by === 'player' && data.action !== 'roll');
  const views = await Promise.all(moves.map(({ seq }) => call('GET', `/games/${game}?at=${seq}`)));
  assert.ok(clicked.length > 0);
  assert.deepEqual(
    clicked,
    views.map(({ view }) => [String(view.lastMove.from), String(view.lastMove.to)]),
  );
  await assertVerifies(page, game);
});

test('Grant Acedrex is played with the die, and resigned', async (t) => {
  const { page, game } = await againstTheHouse(t, 'grant-acedrex', { Dice: 'yes' });
  const played = [];
  for (let turns = 0; turns < 2; turns++) {
    assert.equal(await nextTurn(page), 'throw');
    await throwDice(page);
    assert.equal(await nextTurn(page), 'move');
    const { view } = await call('GET', `/games/${game}`);
    await shows(page, '.status', `Your turn to move the ${view.rolled}`);
    await shows(page, '.chronicle [aria-current]', new RegExp(`\\d, the ${view.rolled}.$`));
    played.push('roll', (await move(page)).join(''));
  }
  await nextTurn(page);
  await press(page, 'Resign');

  await shows(page, '.status', 'wins by resignation');
  assert.deepEqual(await actionsByPeople(game), [...played, 'resign']);
  await assertVerifies(page, game);
});

test('Welschschach is played by pointer and by keyboard', async (t) => {
  const { page, game } = await againstTheHouse(t, 'welschschach', { Leap: 'straight' });
  await nextTurn(page);
  const white = (await call('GET', `/games/${game}`)).view.white === 0;
  await move(page, white ? ['d2', 'd4'] : ['d7', 'd5']);
  await nextTurn(page);

  // The focus has stayed on the board. Either colour plays up the page, with a pawn on its far left.
  await advancing(page, async () => {
    for (const key of ['Tab', 'ArrowLeft', 'ArrowLeft', 'ArrowLeft', 'Enter', 'ArrowUp', 'Enter'])
      await page.keyboard.press(key);
  });
  assert.deepEqual(await actionsByPeople(game), white ? ['d2d4', 'a2a4'] : ['d7d5', 'h7h5']);
  await call('POST', `/games/${game}/void`, { note: 'the test is over' });
});

test('a chess piece is dragged', async (t) => {
  const { page, game } = await againstTheHouse(t, 'welschschach');
  await nextTurn(page);
  const white = (await call('GET', `/games/${game}`)).view.white === 0;
  const square = await page.locator(`.spot[data-key="${white ? 'd2' : 'd7'}"]`).boundingBox();
  assert.ok(square);
  const [x, y] = [square.x + square.width / 2, square.y + square.height / 2];
  await advancing(page, async () => {
    await page.mouse.move(x, y);
    await page.mouse.down();
    await page.mouse.move(x, y - 2.1 * square.height, { steps: 4 });
    await page.mouse.up();
  });
  assert.deepEqual(await actionsByPeople(game), [white ? 'd2d4' : 'd7d5']);
  await call('POST', `/games/${game}/void`, { note: 'the test is over' });
});

test('a double tap in Astronomical Tables plays one move', async (t) => {
  const { page, game } = await againstTheHouse(t, 'astronomical-tables');
  await nextTurn(page);
  await throwDice(page);
  await advancing(page, () => page.locator('.moves button').first().dblclick({ delay: 60 }));
  await page.locator('.stage:not(.settling)').waitFor();
  await call('POST', `/games/${game}/void`, { note: 'the test is over' });
  assert.equal((await actionsByPeople(game)).length, 2);
});

test('Azar is one click from the lobby, and is shown from its start at the chosen pace', async (t) => {
  const page = await visitor(t, '/', { paceMs: 250 });
  await pay(page.getByRole('article', { name: 'Azar' }), 'Play the house');
  const game = await gameOn(page);
  while (await nextTurn(page)) await throwDice(page);

  const { view, result } = await call('GET', `/games/${game}`);
  await shows(page, '.board', `${view.lastThrow.dice.join(' + ')} = ${view.lastThrow.total}`);
  await shows(page, '.status', result.winners[0] === 0 ? /^Guest \d+ wins/ : /^House.\d wins/);
  await assertVerifies(page, game);
});

test('The Book of Dice shows both totals of a riffa, and the throw that makes a figure', async (t) => {
  for (const [name, ending] of [
    ['riffa', 'with the better total'],
    ['tanto', 'with the figure'],
  ]) {
    const { page, game } = await againstTheHouse(t, 'book-of-dice', { Game: name, Sides: '8' });
    while (await nextTurn(page)) await throwDice(page);

    const { view } = await call('GET', `/games/${game}`);
    await shows(page, '.status', `wins ${ending}`);
    if (name === 'riffa') {
      await shows(page, '.seats', `Caster, total ${view.casterTotal}`);
      await shows(page, '.board', `+ ${view.lastThrow.dice[0]} = ${view.opponentTotal}`);
    } else {
      await shows(page, '.board', `${view.lastThrow.dice[1]} and ${view.lastThrow.dice[2]}`);
    }
    await assertVerifies(page, game);
  }
});

test('Ludus Regularis shows who holds each virtue, and can throw for the player', async (t) => {
  const { page, game } = await againstTheHouse(t, 'ludus-regularis', { Draw: 'rapid', Seats: '2' });
  for (let throws = 0; throws < 3 && (await nextTurn(page)); throws++) await throwDice(page);
  await nextTurn(page);

  /** @type {{ name: string, holder?: number }[]} */
  const virtues = (await call('GET', `/games/${game}`)).view.virtues;
  const held = await page
    .getByRole('img', { name: 'held by A' })
    .evaluateAll((all) => all.map((one) => one.ariaLabel?.split(',')[0]));
  assert.deepEqual(
    held,
    virtues.filter(({ holder }) => holder === 0).map(({ name }) => name),
  );

  await advancing(page, () => page.getByLabel('Throw for me').check());
  await call('POST', `/games/${game}/void`, { note: 'the test is over' });
  await shows(page, '.status', ENDED);
  assert.ok((await actionsByPeople(game)).length > 3);
  await assertVerifies(page, game);
});
