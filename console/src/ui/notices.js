/** @import { Child } from './dom.js' */
import { el, part } from './dom.js';
import { capital } from './text.js';

const SHOWN_MS = 10_000;

/** @param {Child} message */
export function notify(message, kind = 'news') {
  const notice = el('div', { class: `notice ${kind}` }, el('p', {}, message));
  notice.append(el('button', { class: 'quiet', 'aria-label': 'Dismiss', onclick: () => notice.remove() }, '×'));
  part('#notices').replaceChildren(notice);
  setTimeout(() => notice.remove(), SHOWN_MS);
}

/** @param {unknown} failure */
export const explain = (failure) => capital(failure instanceof Error ? failure.message : String(failure));

/** @param {unknown} failure */
export const complain = (failure) => notify(explain(failure), 'trouble');
