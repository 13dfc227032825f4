/** @import { Child } from './dom.js' */
import { Problem, randomHex } from '../api/client.js';
import { el, fill } from './dom.js';
import { complain, explain, notify } from './notices.js';
import { refreshSections } from './section.js';
import { button, copy, warning } from './widgets.js';

/**
 * @typedef {object} Question
 * @property {string} title
 * @property {Child} body what is to be read or filled in
 * @property {() => Child | Promise<Child>} [review] makes a second step, which says back what was filled in
 * @property {string} verb on the button that confirms
 * @property {(idempotencyKey: string) => Promise<any>} act
 * @property {string | ((answer: any) => unknown)} done the news, or what follows
 */

/**
 * Asks before acting. While it is unknown whether the act was carried out, nothing in it can be changed, and confirming
 * again repeats it under the same idempotency key.
 *
 * @param {Question} question
 */
export function ask({ title, body, review, verb, act, done }) {
  const entry = el('fieldset', {}, body);
  const summary = el('fieldset', { tabindex: -1, 'aria-label': 'Check this' });
  const trouble = el('p', { class: 'warning', role: 'alert', hidden: true });
  const back = button('Back', () => show(false));
  const cancel = el('button', { type: 'button', onclick: () => sheet.ariaBusy || dialog.close() }, 'Cancel');
  // The second half of a double click on Continue must not confirm what nobody has read.
  const confirm = el('button', { class: 'primary', onclick: (event) => event.detail > 1 && event.preventDefault() });
  const buttons = el('div', { class: 'row buttons' }, cancel, back, confirm);
  /** @type {HTMLFormElement} */
  const sheet = el('form', { onsubmit: submit }, entry, summary, trouble, buttons);
  const dialog = openDialog(title, sheet);
  let idempotencyKey = randomHex(16);
  let inDoubt = false;

  /** @param {boolean} reviewing */
  function show(reviewing) {
    entry.hidden = reviewing;
    summary.hidden = summary.disabled = back.hidden = !reviewing;
    confirm.textContent = review && !reviewing ? 'Continue' : verb;
    const first = /** @type {HTMLElement | null} */ (
      entry.querySelector('[autofocus]') ?? entry.querySelector('input, select')
    );
    (reviewing ? summary : (first ?? cancel)).focus();
  }

  async function carryOut() {
    let answer;
    try {
      answer = await act(idempotencyKey);
    } catch (failure) {
      inDoubt ||= failure instanceof Problem && (!failure.isFinal() || failure.status >= 500);
      entry.disabled = inDoubt;
      if (inDoubt) {
        back.hidden = true;
        confirm.textContent = 'Try again';
      } else {
        // The server would answer the old key with the same refusal for ever.
        idempotencyKey = randomHex(16);
        show(false);
      }
      throw failure;
    }
    inDoubt = false;
    dialog.close();
    refreshSections();
    if (typeof done === 'string') notify(done);
    else done(answer);
  }

  /** @param {SubmitEvent} event */
  async function submit(event) {
    event.preventDefault();
    if (sheet.ariaBusy) return;
    sheet.ariaBusy = 'true';
    back.disabled = trouble.hidden = true;
    try {
      if (!review || !summary.hidden) return await carryOut();
      fill(summary, await review());
      show(true);
    } catch (failure) {
      const doubt = inDoubt ? ' It may have been carried out. Trying again here cannot do it twice.' : '';
      const words = explain(failure).replace(/\.?$/, `.${doubt}`);
      fill(trouble, words);
      trouble.hidden = false;
      if (!dialog.open) complain(failure);
    } finally {
      sheet.ariaBusy = null;
      back.disabled = false;
    }
  }

  dialog.addEventListener('cancel', (event) => sheet.ariaBusy && event.preventDefault());
  dialog.addEventListener('close', () => {
    if (!inDoubt) return;
    complain('That may have been carried out. Look before you do it again.');
    refreshSections();
  });
  show(false);
}

/**
 * @param {string} title
 * @param {string} secret
 */
export function showOnce(title, secret) {
  const buttons = el(
    'div',
    { class: 'row buttons' },
    button('Copy', () => copy(secret)),
    button('I have kept it', () => dialog.close(), { class: 'primary' }),
  );
  const advice = warning('This is the only time that it is shown. Keep it somewhere safe now.');
  const dialog = openDialog(title, el('fieldset', {}, el('pre', {}, secret), advice, buttons));
}

/**
 * @param {string} title
 * @param {Node} content
 */
function openDialog(title, content) {
  const dialog = el('dialog', { 'aria-label': title }, el('h2', {}, title), content);
  const shown = new AbortController();
  addEventListener('hashchange', () => dialog.close(), { signal: shown.signal });
  dialog.addEventListener('close', () => {
    shown.abort();
    dialog.remove();
  });
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}
