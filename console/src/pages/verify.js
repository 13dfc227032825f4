/** @import { PublicKey, Visit } from '../types.js' */
import { get, send } from '../api/http.js';
import { canVerify } from '../fair/crypto.js';
import { readLog } from '../fair/read-log.js';
import { verifyLog } from '../fair/verifier.js';
import { el, fill } from '../ui/dom.js';
import { go } from '../ui/navigation.js';
import { explain } from '../ui/notices.js';
import { oneAtATime } from '../ui/timing.js';
import { field, form, page, panel } from '../ui/widgets.js';
import { derivation } from './verify/derivation.js';
import { findings, verdict, whatIsLeft } from './verify/findings.js';

const MAX_FILE_BYTES = 256 * 1024 * 1024;

/** @param {Visit} visit */
export async function verifyPage({ id, signal }) {
  if (!(await canVerify()))
    throw new Error('Verifying needs a browser with Ed25519 in WebCrypto, on HTTPS or localhost.');
  const outcome = el('div', { class: 'page', 'aria-live': 'polite' });
  /** @type {{ log?: File, keys?: File }} */
  const files = {};

  const run = oneAtATime(async () => {
    const { log, keys } = files;
    if (!log && !id) return;
    const progress = el('progress', { 'aria-label': 'Events checked' });
    fill(outcome, progress);
    try {
      const events = readLog(await (log ? textOf(log) : send('GET', `/games/${id}/log`)));
      if (!log && events[0].game !== id) throw new Error('The server sent the log of another game.');
      const keySet = keys ? readKeys(await textOf(keys)) : (await get('/keys')).keys;
      const report = await verifyLog(events, keySet, (checked) => (progress.value = checked / events.length));
      const sources = { game: id, log: log?.name, keys: keys?.name };
      fill(outcome, findings(report, events, sources), whatIsLeft(sources), await derivation(report, events));
    } catch (failure) {
      fill(outcome, verdict('unreadable', 'This cannot be checked', explain(failure), log?.name));
    }
  });

  /** @param {'log' | 'keys'} role */
  const chooser = (role) => {
    const input = el('input', { type: 'file' });
    input.addEventListener('change', () => {
      files[role] = input.files?.[0];
      run();
    });
    return input;
  };

  /** @param {DragEvent} event */
  async function onDrop(event) {
    event.preventDefault();
    for (const file of [...(event.dataTransfer?.files ?? [])]) {
      files[/^\s*\{\s*"keys"/.test(await file.slice(0, 200).text()) ? 'keys' : 'log'] = file;
    }
    run();
  }
  addEventListener('dragover', (event) => event.preventDefault(), { signal });
  addEventListener('drop', onDrop, { signal });

  const game = el('input', { required: true, value: id, autocomplete: 'off' });
  run();
  return page(
    'Verify a game',
    el(
      'p',
      { class: 'lead' },
      'Your browser works out every hash, signature and roll for itself. A file never leaves it.',
    ),
    outcome,
    el(
      'div',
      { class: 'columns' },
      el(
        'section',
        { class: 'panel drop' },
        el('h2', {}, 'From a file'),
        el('p', {}, 'Drop a log anywhere on this page, or choose one.'),
        field('Log', chooser('log')),
        field('Keys', chooser('keys'), "A key set that you saved earlier. Without one, this server's keys are used."),
      ),
      panel(
        'From this server',
        form(() => go(`/verify/${gameIdIn(game.value)}`), field('Game id or link', game), el('button', {}, 'Verify')),
      ),
    ),
  );
}

/** @param {string} text */
function gameIdIn(text) {
  const [id] = /[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}/.exec(text.toLowerCase()) ?? [];
  if (!id) throw new Error('There is no game id in that.');
  return id;
}

/** @param {File} file */
function textOf(file) {
  if (file.size > MAX_FILE_BYTES) throw new Error(`The file ${file.name} is larger than 256 MiB.`);
  return file.text();
}

/**
 * @param {string} text
 * @returns {PublicKey[]}
 */
function readKeys(text) {
  try {
    return JSON.parse(text).keys.filter((/** @type {PublicKey} */ key) => key.crv === 'Ed25519');
  } catch {
    throw new Error('The file of keys is not a JWK set.');
  }
}
