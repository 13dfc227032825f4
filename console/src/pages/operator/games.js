/** @import { Call } from '../../api/http.js' */
/** @import { GameSummary, Visit } from '../../types.js' */
import { catalogue, money, titleOf } from '../../api/catalogue.js';
import { section } from '../../ui/section.js';
import { field, page, select } from '../../ui/widgets.js';
import { outcome } from '../games.js';
import { pageFilters, periodFilter } from './filters.js';
import { link, pagedTable, seatLinks, shortId, time } from './parts.js';

/** @type {Record<string, string>} */
export const STATES = {
  starting: 'Starting',
  running: 'Being played',
  ended: 'Ended, not yet closed',
  closed: 'Closed',
};

/** @returns {[string, string][]} */
export const gameChoices = () => catalogue.games.map(({ id, title }) => [id, title]);

/** @param {Visit} visit */
export function gamesPage({ query }) {
  const rules = select([['', 'All'], ...gameChoices()], query.get('rules') ?? '', { name: 'rules' });
  const status = select([['', 'Any'], ...Object.entries(STATES)], query.get('status') ?? '', { name: 'status' });
  const period = periodFilter(query);
  const filters = pageFilters('games', field('Game', rules), field('State', status), ...period.fields);
  const load = async () => gameTable({ rules: rules.value, status: status.value, ...period.range() });
  return page('Games', filters, section('Newest first', load, { filters }));
}

/** @param {Call['query']} query */
export const gameTable = (query) =>
  pagedTable('/games', query, {
    mentions: (/** @type {GameSummary} */ { seats }) => seats,
    columns: [
      { title: 'Begun (UTC)', cell: ({ createdAt }) => time(createdAt) },
      { title: 'Game', cell: ({ id, rules }) => link(`games/${id}`, [titleOf(rules), ' ', shortId(id)]) },
      { title: 'Players', cell: seatLinks },
      { title: 'State', cell: ({ status }) => STATES[status] },
      { title: 'Outcome', cell: (game) => game.result && outcome(game) },
      { title: 'Stake', numeric: true, cell: ({ stake, currency }) => money(stake, currency) },
    ],
    ifEmpty: 'There are no such games.',
  });
