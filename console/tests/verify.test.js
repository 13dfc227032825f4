/** @import { Page } from 'playwright-core' */
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { Client } from '../src/api/client.js';
import { assertFitsItsWidth, press, shows, visitor } from './browser.js';
import { longLog } from './long-log.js';
import { call, register, SITE, untilClosed } from './stack.js';

/** @param {string} name */
const vector = (name) =>
  readFileSync(new URL(`../../libs/gamelog/src/test/resources/vectors/${name}`, import.meta.url), 'utf8');

/** @type {(page: Page, label: string, name: string, text: string) => Promise<void>} */
const choose = (page, label, name, text) =>
  page.getByLabel(label, { exact: true }).setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });

/** @type {(page: Page, name: string, text: string) => Promise<{ kind?: string, words: string }>} */
async function verdictOn(page, name, text) {
  await choose(page, 'Log', name, text);
  const verdict = page.locator('.verdict', { has: page.locator('.aside', { hasText: new RegExp(`^${name}(,|$)`) }) });
  return { kind: (await verdict.getAttribute('class'))?.split(' ')[1], words: await verdict.innerText() };
}

/** @type {(page: Page, folder: string) => Promise<void>} */
async function assertJudgesVectors(page, folder) {
  await choose(page, 'Keys', 'keys.json', vector(`${folder}keys.json`));
  for (const line of vector(`${folder}verdicts.tsv`).trim().split('\n').slice(1)) {
    const [name, expected, seq] = line.split('\t');
    const { kind, words } = await verdictOn(page, name, vector(`${folder}logs/${name}`));
    assert.equal(kind, expected, name);
    if (seq) assert.match(words, new RegExp(`Event ${seq} is at fault`));
  }
}

test('Verify as one file judges every vector from disk, and the log and receipt that the console saves', async (t) => {
  const file = join(await mkdtemp(join(tmpdir(), 'alfonso-')), 'verify.html');
  t.after(() => rm(dirname(file), { recursive: true }));
  await writeFile(file, await (await fetch(`${SITE}/console/audit/alfonso-verify.html`)).text());
  const page = await visitor(t, pathToFileURL(file).href, { width: 360 });
  await assertJudgesVectors(page, '');
  await assertJudgesVectors(page, 'notary/');

  const [game, other] = await Promise.all([closedGame(), closedGame()]);
  await choose(page, 'Keys', 'keys.json', await textOf('/keys'));
  await choose(page, 'Register’s key', 'register.key', await textOf('/register/key'));
  await choose(page, 'Receipt', 'receipt', `\uFEFF${game.receipt.replaceAll('\n', '\r\n')}`);
  assert.equal((await verdictOn(page, 'game', game.log)).kind, 'valid');
  await shows(page, '.checks', 'closed with this very log');
  assert.match((await verdictOn(page, 'other', other.log)).words, /the log is not the one that its entry names/);
  await choose(
    page,
    'Receipt',
    'forged',
    other.receipt.replace(/^index \d+/m, (line) => `${line}1`),
  );
  await shows(page, '.verdict.invalid', 'its proof does not lead');
});

const textOf = async (/** @type {string} */ path) => (await fetch(`${SITE}/v1${path}`)).text();

async function closedGame() {
  const terms = { rules: 'azar', currency: 'MRV', stake: 10, bots: 1, autoRoll: true };
  const { id } = await call('POST', '/tables', terms, (await register()).token);
  await untilClosed(id);
  return { id, log: await textOf(`/games/${id}/log`), receipt: await new Client(SITE).seeds.keepReceipt(id, 'closed') };
}

test('a log of 10,000 events is audited while the page goes on', async (t) => {
  const { log, keys } = await longLog(10_000);
  const page = await visitor(t, '/verify');
  await choose(page, 'Keys', 'keys.json', keys);
  const started = performance.now();

  await choose(page, 'Log', 'long', log);

  await shows(page, '.outcome', /^[\d,]+00 events checked/);
  await shows(page, '.checks', /10,0\d\d events.*3,3\d\d rolls/);
  t.diagnostic(`${log.length} bytes in ${Math.round(performance.now() - started)} ms`);
});

test('Verify in the console', async (t) => {
  const page = await visitor(t, '/verify', { width: 360 });
  const azar = vector('logs/azar.jsonl');

  await t.test('blames no event for keys that are another operator’s', async () => {
    assert.match((await verdictOn(page, 'azar', azar)).words, /These keys are not this log’s/);
  });

  await t.test('keeps the chosen keys for a game id', async () => {
    await choose(page, 'Keys', 'keys.json', vector('keys.json'));
    const { id } = await closedGame();
    await page.getByLabel('Game id or link').fill(id);
    await press(page, 'Verify');
    await shows(page, '.verdict.unreadable', `Game ${id}, with the keys in keys.json`);
  });

  await t.test('says that a game was cancelled, where it can be seen', async () => {
    assert.match((await verdictOn(page, 'void', vector('logs/escaques-void.jsonl'))).words, /This game was cancelled/);
    await page.waitForFunction(() => Number(document.querySelector('.verdict')?.getBoundingClientRect().top) > -1);
  });

  const events = azar
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

  await t.test('reads a log however it was saved', async () => {
    const reordered = events.map((event) => Object.fromEntries(Object.entries(event).reverse()));
    const forms = {
      windows: `\uFEFF${azar.replaceAll('\n', '\r\n\r\n')}`,
      pretty: reordered.map((event) => JSON.stringify(event, null, 2)).join('\n'),
      array: JSON.stringify(events),
    };
    for (const [name, text] of Object.entries(forms))
      assert.equal((await verdictOn(page, name, text)).kind, 'valid', name);
  });

  await t.test('says why a file is no good', async () => {
    /** @type {[name: string, text: string, expected: RegExp][]} */
    const cases = [
      ['empty', ' \n', /holds no events/],
      ['prose', 'Dear sir', /Not JSON at line 1, column \d+: Unrecognized token 'Dear'.\n/],
      ['cut', azar.slice(0, azar.indexOf('"seq":3')), /breaks off at line 3/],
      ['deep', '['.repeat(18), /deeper than 16 levels/],
      ['twice', azar.replace('"stake":', '"stake":1,"stake":'), /data.stake is repeated/],
      ['future', azar.replace('"format":1', '"format":2'), /Format 2 is unknown/],
      ['nulls', '[null, 1]', /Not a game log/],
      ['keys', vector('keys.json'), /Not a game log/],
    ];
    for (const [name, text, expected] of cases) assert.match((await verdictOn(page, name, text)).words, expected);
  });

  await t.test('takes a dropped file, and works out a chosen roll', async () => {
    await page.evaluate((text) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], "Ana's game.jsonl"));
      document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
    }, azar);
    await shows(page, 'pre', `./alfonso audit 'Ana'\\''s game.jsonl' --keys keys.json`);
    await page.getByLabel('Roll, from 0').fill('1');
    await shows(page, '.steps', 'Event 8 of the log shows 7 and 1');
    assert.deepEqual(
      (await page.locator('.faces li').allTextContents()).map((sum) => sum.split('= ')[1]),
      ['7', '1'],
    );
    await assertFitsItsWidth(page);
  });
});
