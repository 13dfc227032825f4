/** @import { Visit } from '../../types.js' */
/** @import { Column } from '../../ui/widgets.js' */
import { money, titleOf } from '../../api/catalogue.js';
import { read } from '../../api/staff.js';
import { el } from '../../ui/dom.js';
import { section } from '../../ui/section.js';
import { aside, button, field, page, panel, row, table } from '../../ui/widgets.js';
import { currencyChoice, pageFilters, periodFilter } from './filters.js';
import { saveCsv } from './parts.js';
import { revenueChart } from './revenue-chart.js';

const USUAL_DAYS = 30;

const FIGURES = /** @type {const} */ ([
  ['games', 'Games'],
  ['buyIns', 'Buy-ins'],
  ['rake', 'Rake from players'],
  ['house', 'The house’s result'],
  ['revenue', 'Revenue'],
]);

/** @typedef {Record<(typeof FIGURES)[number][0], number>} Sums */
/** @typedef {Sums & { day: string, rules: string }} Line */

/** @param {Visit} visit */
export function revenuePage({ query }) {
  const period = periodFilter(query, USUAL_DAYS);
  const currency = currencyChoice(query.get('currency'));
  const filters = pageFilters('revenue', ...period.fields, field('Currency', currency));
  const scope = () => ({ ...period.range(), currency: currency.value });
  /** @type {(name: string, path: string, by?: string) => Promise<void>} */
  const save = (name, path, by) => saveCsv(`${name}-${currency.value}-${period.name()}`, path, { ...scope(), by });
  return page(
    'Revenue',
    filters,
    section('By day, in UTC', async () => report(scope()), { filters }),
    panel(
      'For the accountant',
      aside('Both files cover the days and the currency above. Their amounts are in minor units, such as cents.'),
      row(
        button('Revenue as CSV', () => save('revenue', '/reports/revenue', 'day')),
        button('The journal as CSV', () => save('journal', '/ledger/journal')),
      ),
    ),
  );
}

/** @param {{ from: string, to?: string, currency: string }} scope */
async function report(scope) {
  const { currency } = scope;
  if (!currency) throw new Error('The list of currencies cannot be read.');
  /** @type {Line[]} */
  const lines = (await read('/reports/revenue', { ...scope, by: 'day' })).items;
  if (lines.length === 0) return aside(`No game for ${currency} was played out in this period.`);

  /** @type {(sums: Sums, figure: keyof Sums) => string} */
  const tell = (sums, figure) => (figure === 'games' ? sums.games.toLocaleString('en') : money(sums[figure], currency));
  /** @type {Column<Sums & { name: string }>[]} */
  const columns = FIGURES.map(([figure, title]) => ({ title, numeric: true, cell: (sums) => tell(sums, figure) }));
  const whole = total(lines);
  const days = totalsBy(lines, 'day');
  return [
    el(
      'dl',
      { class: 'checks figures' },
      FIGURES.toReversed().map(([figure, title]) =>
        el('div', {}, el('dt', {}, title), el('dd', {}, tell(whole, figure))),
      ),
    ),
    revenueChart(days, scope),
    table(totalsBy(lines, 'rules'), [{ title: 'Game', cell: ({ name }) => titleOf(name) }, ...columns], ''),
    el(
      'details',
      {},
      el('summary', {}, 'Each day'),
      table(days, [{ title: 'Day', cell: ({ name }) => name }, ...columns], ''),
    ),
  ];
}

/** @param {Line[]} lines */
const total = (lines) =>
  /** @type {Sums} */ (
    Object.fromEntries(FIGURES.map(([figure]) => [figure, lines.reduce((sum, line) => sum + line[figure], 0)]))
  );

/**
 * @param {Line[]} lines
 * @param {'day' | 'rules'} member
 */
const totalsBy = (lines, member) =>
  [...new Set(lines.map((line) => line[member]))].map((name) => ({
    name,
    ...total(lines.filter((line) => line[member] === name)),
  }));
