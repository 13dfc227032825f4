/** @import { Options } from '../types.js' */
import { boardFor } from '../boards/index.js';
import { el } from '../ui/dom.js';

/**
 * @param {string} rules
 * @param {Options} options
 */
export function rulebook(rules, options, open = false) {
  const { source, rulings } = boardFor(rules).rules(options);
  const list = (/** @type {string[]} */ lines) =>
    el(
      'ul',
      {},
      lines.map((line) => el('li', {}, line)),
    );
  return el(
    'details',
    { class: 'rulebook', open },
    el('summary', {}, 'The rules'),
    el('h3', {}, 'From the source'),
    list(source),
    el('h3', {}, 'Our rulings, where it is silent'),
    list(rulings),
  );
}
