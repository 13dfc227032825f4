// The controls that narrow a list. Days and times are in UTC, as the books are.

import { catalogue, PLAY_MONEY } from '../../api/catalogue.js';
import { el } from '../../ui/dom.js';
import { relabel } from '../../ui/navigation.js';
import { DAY_MS } from '../../ui/timing.js';
import { field, select } from '../../ui/widgets.js';

/** @param {number} milliseconds */
export const dayOf = (milliseconds) => new Date(milliseconds).toISOString().slice(0, 10);

/**
 * Whole days, of which the last is included.
 *
 * @param {URLSearchParams} [query]
 * @param {number} [usualDays] how far back it goes at first; without it, it has no bounds
 */
export function periodFilter(query, usualDays) {
  /** @type {(name: string, daysAgo: number) => HTMLInputElement} */
  const input = (name, daysAgo) => {
    const value = query?.get(name) ?? (usualDays ? dayOf(Date.now() - daysAgo * DAY_MS) : '');
    return el('input', { type: 'date', name, value, max: '9998-12-31' });
  };
  const [first, last] = [input('first', (usualDays ?? 1) - 1), input('last', 0)];
  return {
    fields: [field('First day', first), field('Last day', last)],
    name: () => `${first.value || 'start'}-to-${last.value || dayOf(Date.now())}`,
    /** The API's period lacks its end, and a CSV comes whole only if it has a bound. */
    range() {
      if (last.value && first.value > last.value) throw new Error('The last day is before the first.');
      const to = last.value ? new Date(last.valueAsNumber + DAY_MS).toISOString() : undefined;
      return { from: new Date(first.valueAsNumber || 0).toISOString(), to };
    },
  };
}

/** A time at which to look at balances. */
export function pastFilter() {
  const input = el('input', { type: 'datetime-local', step: 1, max: '9998-12-31T00:00' });
  return {
    field: field('As it was at (UTC)', input),
    at: () => (input.value ? new Date(input.valueAsNumber).toISOString() : undefined),
  };
}

/**
 * @param {string | null} [chosen] without it, real money comes before play money
 * @param {{ all?: boolean }} manner with `all`, the first choice is every currency
 */
export function currencyChoice(chosen, { all = false } = {}) {
  const codes = catalogue.currencies.map(({ code }) => code);
  const choices = (all ? ['', ...codes] : codes).map((code) => /** @type {[string, string]} */ ([code, code || 'All']));
  const usual = all ? '' : codes.find((code) => code !== PLAY_MONEY);
  return select(choices, chosen ?? usual, { name: 'currency', required: !all });
}

/**
 * Filters for a whole page. Their values are kept in its address, so that it can be sent to a colleague.
 *
 * @param {string} path below `#/operator`
 * @param {Node[]} fields
 */
export function pageFilters(path, ...fields) {
  const filters = el('form', { class: 'row', onsubmit: (event) => event.preventDefault() }, fields);
  filters.addEventListener('change', () => {
    const values = [...new FormData(filters)].map(([name, value]) => [name, String(value)]);
    relabel(`/operator/${path}?${new URLSearchParams(values)}`);
  });
  return filters;
}
