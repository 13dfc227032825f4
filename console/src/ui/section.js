// Parts of a page that load, fail and refresh by themselves.

/** @import { Child } from './dom.js' */
import { el, fill } from './dom.js';
import { explain } from './notices.js';
import { button } from './widgets.js';

/** The back office hears of a change a moment after it is made. */
const LAGS_MS = [1500, 5000];

/**
 * @typedef {object} Manner
 * @property {HTMLElement} [filters] a change to any control in it loads the content again
 * @property {boolean} [lags] whether the content comes from the back office
 */

/**
 * @param {() => Promise<Child>} load
 * @param {Manner} manner
 */
export function live(load, { filters, lags } = {}) {
  const holder = el('div', { class: lags ? 'live lags' : 'live' }, el('progress', { 'aria-label': 'Loading' }));
  let latest = 0;
  async function refresh() {
    const run = ++latest;
    holder.ariaBusy = 'true';
    const content = await load().catch((failure) =>
      el('div', { class: 'warning failure', role: 'alert' }, explain(failure), button('Try again', refresh)),
    );
    if (run !== latest) return;
    fill(holder, content);
    holder.ariaBusy = null;
  }
  holder.addEventListener('refresh', refresh);
  filters?.addEventListener('change', refresh);
  refresh();
  return holder;
}

/**
 * @param {string} title
 * @param {() => Promise<Child>} load
 * @param {Manner & { tools?: Child }} manner `tools` go beside the title
 */
export const section = (title, load, { tools, ...manner } = {}) =>
  el(
    'section',
    { class: 'panel', 'aria-label': title },
    el('header', {}, el('h2', {}, title), tools),
    live(load, manner),
  );

/** Brings the page up to date, and leaves its filters and its scrolling as they are. */
export function refreshSections() {
  const refresh = (/** @type {Element} */ part) => part.isConnected && part.dispatchEvent(new Event('refresh'));
  document.querySelectorAll('.live').forEach(refresh);
  const lagging = document.querySelectorAll('.live.lags');
  for (const lag of LAGS_MS) setTimeout(() => lagging.forEach(refresh), lag);
}
