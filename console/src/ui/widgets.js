/** @import { Attributes, Child } from './dom.js' */
/** @import { List } from '../types.js' */
import { el, fill } from './dom.js';
import { complain, notify } from './notices.js';

/**
 * A listener that ignores a second press while its work is under way, and reports a failure.
 *
 * @param {(event: Event) => unknown} work
 */
function patiently(work) {
  return async (/** @type {Event} */ event) => {
    event.preventDefault();
    const control = /** @type {Element} */ (event.currentTarget);
    if (control.ariaBusy || control.ariaDisabled === 'true') return;
    control.ariaBusy = 'true';
    try {
      await work(event);
    } catch (failure) {
      complain(failure);
    } finally {
      control.ariaBusy = null;
    }
  };
}

/**
 * @param {Child} label
 * @param {() => unknown} work
 * @param {Attributes} attributes
 */
export const button = (label, work, attributes = {}) =>
  el('button', { type: 'button', onclick: patiently(work), ...attributes }, label);

/**
 * @param {(submitter: HTMLElement | null) => unknown} work
 * @param {Child[]} children
 */
export const form = (work, ...children) =>
  el('form', { onsubmit: patiently((event) => work(/** @type {SubmitEvent} */ (event).submitter)) }, ...children);

/**
 * @param {string} label
 * @param {Node} control
 * @param {string} [hint]
 */
export const field = (label, control, hint) =>
  el('div', { class: 'field' }, el('label', {}, el('span', {}, label), control), hint && el('small', {}, hint));

/**
 * @param {[value: string | number, label: string][]} choices
 * @param {string | number} [chosen]
 * @param {Attributes} attributes
 */
export const select = (choices, chosen, attributes = {}) =>
  el(
    'select',
    attributes,
    choices.map(([value, label]) => el('option', { value, selected: value === chosen }, label)),
  );

/** @type {(value: number, min?: number, max?: number) => HTMLInputElement} */
export const numberInput = (value, min, max) => el('input', { type: 'number', required: true, value, min, max });

/**
 * A group of boxes to tick, with a way to read which are.
 *
 * @param {string} legend
 * @param {[value: string, label: Child][]} choices
 * @param {string[]} chosen
 */
export function checkboxes(legend, choices, chosen = []) {
  const boxes = choices.map(([value]) => el('input', { type: 'checkbox', value, checked: chosen.includes(value) }));
  const labels = boxes.map((box, index) => el('label', {}, box, ' ', choices[index][1]));
  return {
    element: el('fieldset', { class: 'choices' }, el('legend', {}, legend), labels),
    ticked: () => boxes.filter((box) => box.checked).map((box) => box.value),
  };
}

/** @param {Record<string, Child>} named one that is absent or empty is left out */
export const facts = (named) =>
  el(
    'dl',
    { class: 'facts' },
    Object.entries(named)
      .map(([name, fact]) => (fact || fact === 0) && el('div', {}, el('dt', {}, name), el('dd', {}, fact)))
      .filter(Boolean),
  );

/** @param {Child} text */
export const warning = (text) => el('p', { class: 'warning' }, text);

/**
 * @param {string} href
 * @param {Child} label
 */
export const linkButton = (href, label, kind = '') =>
  el('a', { href, class: `button ${kind}`, 'data-key': href }, label);

/** @param {Child[]} children */
export const row = (...children) => el('div', { class: 'row' }, ...children);

/** @param {Child} text */
export const aside = (text) => el('p', { class: 'aside' }, text);

/**
 * @param {Child} title
 * @param {Child[]} children
 */
export const panel = (title, ...children) => el('section', { class: 'panel' }, el('h2', {}, title), ...children);

/**
 * @param {string} title
 * @param {Child[]} children
 */
export const page = (title, ...children) => el('div', { class: 'page' }, el('h1', {}, title), ...children);

/** @param {string} text */
export async function copy(text) {
  if (!isSecureContext) return notify(['Copy this: ', el('code', {}, text)]);
  await navigator.clipboard.writeText(text);
  notify('Copied.');
}

/**
 * @param {string} name
 * @param {string | Blob} content
 */
export function download(name, content) {
  const href = URL.createObjectURL(new Blob([content]));
  el('a', { href, download: name }).click();
  URL.revokeObjectURL(href);
}

/**
 * @template T
 * @typedef {{ title: string, cell: (item: T) => Child, numeric?: boolean }} Column
 */

/**
 * On a phone each row becomes a card, whose cells are named by their `data-title`.
 *
 * @template T
 * @param {T[]} items
 * @param {Column<T>[]} columns
 * @param {string} ifEmpty
 */
export function table(items, columns, ifEmpty) {
  if (items.length === 0) return aside(ifEmpty);
  const heads = columns.map(({ title, numeric }) =>
    el('th', { scope: 'col', class: numeric && 'numeric' }, title || el('span', { class: 'unseen' }, 'Actions')),
  );
  const cells = (/** @type {T} */ item) =>
    columns.map(({ title, cell, numeric }) =>
      el('td', { 'data-title': title, class: numeric && 'numeric' }, cell(item)),
    );
  return el(
    'table',
    {},
    el('thead', {}, el('tr', {}, heads)),
    el(
      'tbody',
      {},
      items.map((item) => el('tr', {}, cells(item))),
    ),
  );
}

/**
 * A list that grows by a page at each press of its button.
 *
 * @template T
 * @param {(cursor?: string) => Promise<List<T>>} load
 * @param {(items: T[]) => Child} draw
 */
export async function paged(load, draw) {
  const holder = el('div');
  /** @type {(earlier: T[], cursor?: string) => Promise<void>} */
  const extend = async (earlier, cursor) => {
    const { items, next } = await load(cursor);
    const all = [...earlier, ...items];
    fill(holder, draw(all), next && button('Show more', () => extend(all, next), { 'data-key': 'more' }));
  };
  await extend([]);
  return holder;
}
