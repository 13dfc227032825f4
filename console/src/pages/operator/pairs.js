/** @import { Visit } from '../../types.js' */
import { money } from '../../api/catalogue.js';
import { el } from '../../ui/dom.js';
import { section } from '../../ui/section.js';
import { aside, field, page } from '../../ui/widgets.js';
import { currencyChoice, pageFilters, periodFilter } from './filters.js';
import { pagedTable, playerLink } from './parts.js';

const USUAL_DAYS = 30;

/**
 * @typedef {{ currency: string, from: string, to: string }
 *   & Record<'amount' | 'games' | 'lost' | 'earlyResignations' | 'timeouts', number>} Pair
 */

/** @param {Visit} visit */
export function pairsPage({ query }) {
  const period = periodFilter(query, USUAL_DAYS);
  const currency = currencyChoice(query.get('currency'));
  const player = el('input', {
    name: 'player',
    value: query.get('player') ?? '',
    placeholder: 'Anyone',
    autocomplete: 'off',
  });
  const filters = pageFilters('pairs', ...period.fields, field('Currency', currency), field('Player’s id', player));
  const load = async () =>
    pagedTable(
      '/reports/pairs',
      { ...period.range(), currency: currency.value, player: player.value.trim() },
      {
        mentions: (/** @type {Pair} */ { from, to }) => [{ player: from }, { player: to }],
        columns: [
          { title: 'From', cell: ({ from }) => playerLink(from) },
          { title: 'To', cell: ({ to }) => playerLink(to) },
          { title: 'Net amount', numeric: true, cell: (pair) => el('b', {}, money(pair.amount, pair.currency)) },
          { title: 'Games lost', numeric: true, cell: ({ lost, games }) => `${lost} of ${games}` },
          { title: 'Resigned early', numeric: true, cell: ({ earlyResignations }) => earlyResignations },
          { title: 'Timed out', numeric: true, cell: ({ timeouts }) => timeouts },
        ],
        ifEmpty: 'No money has gone from one player to another.',
      },
    );
  return page(
    'Pairs of players',
    aside('Losing on purpose passes money on. Look for one-sided pairs with early resignations or timeouts.'),
    filters,
    section('Largest first', load, { filters }),
  );
}
