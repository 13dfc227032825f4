/** @import { Page } from 'playwright-core' */
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { assertFitsItsWidth, shows, visitor } from './browser.js';

/** @param {string} name */
const vector = (name) =>
  readFileSync(new URL(`../../libs/gamelog/src/test/resources/vectors/${name}`, import.meta.url), 'utf8');

/** Their only fault is against the rules, which the page says that it does not check. */
const BEYOND_THE_PAGE = [
  'escaques-signed-early-clock.jsonl',
  'escaques-signed-wrong-payout.jsonl',
  'welschschach-signed-automatic-resignation.jsonl',
  'welschschach-signed-illegal-move.jsonl',
];

/** @type {(page: Page, label: string, name: string, text: string) => Promise<void>} */
const choose = (page, label, name, text) =>
  page.getByLabel(label, { exact: true }).setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });

/** @type {(page: Page, name: string, text: string) => Promise<{ kind?: string, words: string }>} */
async function verdictOn(page, name, text) {
  await choose(page, 'Log', name, text);
  const verdict = page.locator('.verdict', { has: page.locator('.aside', { hasText: new RegExp(`^${name}(,|$)`) }) });
  return { kind: (await verdict.getAttribute('class'))?.split(' ')[1], words: await verdict.innerText() };
}

test('Verify, of games with a notary', async (t) => {
  const page = await visitor(t, '/verify');
  await choose(page, 'Keys', 'keys.json', vector('notary/keys.json'));

  for (const line of vector('notary/verdicts.tsv').trim().split('\n').slice(1)) {
    const [name, expected, seq] = line.split('\t');
    const { kind, words } = await verdictOn(page, name, vector(`notary/logs/${name}`));
    assert.equal(kind, expected, name);
    if (seq) assert.match(words, new RegExp(`Event ${seq} is at fault`));
  }
});

test('Verify, with the network cut', async (t) => {
  const page = await visitor(t, '/verify', { width: 360 });
  await choose(page, 'Keys', 'keys.json', vector('keys.json'));
  await page.context().setOffline(true);

  for (const line of vector('verdicts.tsv').trim().split('\n').slice(1)) {
    const [name, expected, seq] = line.split('\t');
    await t.test(name, async () => {
      const { kind, words } = await verdictOn(page, name, vector(`logs/${name}`));
      if (BEYOND_THE_PAGE.includes(name)) {
        assert.equal(kind, 'valid');
        await shows(page, 'pre', `./alfonso audit ${name} --keys keys.json`);
      } else {
        assert.equal(kind, expected);
        if (seq) assert.match(words, new RegExp(`Event ${seq} is at fault`));
      }
    });
  }

  const azar = vector('logs/azar.jsonl');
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
      ['empty', ' \n', /is empty/],
      ['prose', 'Dear sir', /not JSON from line 1/],
      ['cut', azar.slice(0, azar.indexOf('"seq":3')), /not JSON from line 3/],
      ['deep', '['.repeat(17), /more than 16 levels/],
      ['twice', azar.replace('"stake":', '"stake":1,"stake":'), /Line 1 repeats the member "stake"/],
      ['future', azar.replace('"format":1', '"format":2'), /does not know the format 2/],
      ['nulls', '[null, 1]', /Event 1 is at fault/],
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
