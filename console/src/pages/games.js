/** @import { GameSummary, Seat, Visit } from '../types.js' */
import { catalogue, rulesOf } from '../api/catalogue.js';
import { get } from '../api/http.js';
import { learnNames, nameOf } from '../api/names.js';
import { me } from '../api/session.js';
import { CANCELLATIONS } from '../game/narration.js';
import { el, fill } from '../ui/dom.js';
import { relabel } from '../ui/navigation.js';
import { complain } from '../ui/notices.js';
import { count, when } from '../ui/text.js';
import { oneAtATime } from '../ui/timing.js';
import { field, linkButton, page, paged, select, table } from '../ui/widgets.js';

/** @param {Visit} visit */
export async function gamesPage({ query, signal }) {
  const titles = catalogue.games.map(({ id, title }) => /** @type {[string, string]} */ ([id, title]));
  const rules = select([['', 'All games'], ...titles], query.get('rules') ?? '');
  const status = select(
    [
      ['', 'Any'],
      ['running', 'Being played'],
      ['closed', 'Finished'],
    ],
    query.get('status') ?? '',
  );
  const list = el('section', { class: 'panel' });
  const refresh = oneAtATime(async () => {
    const filter = { rules: rules.value, status: status.value };
    fill(list, await pagedGames(filter));
    if (!signal.aborted) relabel(`/games?${new URLSearchParams(filter)}`);
  });
  await refresh();
  const filters = el('div', { class: 'fields' }, field('Game', rules), field('State', status));
  filters.addEventListener('change', () => refresh().catch(complain));
  return page('Watch and replay', filters, list);
}

/** @param {Record<string, string>} filter */
export function pagedGames(filter) {
  const load = async (/** @type {string | undefined} */ cursor) => {
    const found = await get('/games', { ...filter, cursor, limit: 15 });
    await learnNames(found.items);
    return found;
  };
  return paged(load, (games) => gameList(games, 'There are no such games yet.', { dated: true }));
}

/** @param {{ seats: Seat[] }} gathering */
export function playersAt({ seats }) {
  const people = seats.filter(({ bot }) => !bot).map(({ player }) => nameOf(player));
  const bots = seats.length - people.length;
  const all = bots > 0 ? [...people, count(bots, 'bot')] : people;
  return el(
    'span',
    {},
    all.map((one, index) => [index > 0 && ', ', one]),
  );
}

/**
 * @param {GameSummary[]} games
 * @param {string} ifEmpty
 */
export function gameList(games, ifEmpty, { dated = false } = {}) {
  const way = (/** @type {GameSummary} */ { id, result, seats }) => {
    if (result) return linkButton(`#/replay/${id}`, 'Replay');
    const mine = seats.some(({ player }) => player === me()?.id);
    return linkButton(`#/games/${id}`, mine ? 'Resume' : 'Watch', mine ? 'primary' : '');
  };
  const history = [
    { title: 'Begun', cell: (/** @type {GameSummary} */ { createdAt }) => when(createdAt) },
    { title: 'Outcome', cell: outcome },
  ];
  return table(
    games,
    [
      { title: 'Game', cell: ({ rules }) => el('b', {}, rulesOf(rules).title) },
      { title: 'Players', cell: playersAt },
      ...(dated ? history : []),
      { title: '', cell: way },
    ],
    ifEmpty,
  );
}

/** @param {GameSummary} game */
export function outcome({ result, seats }) {
  if (!result) return 'Being played';
  if (result.winners.length === 1) return el('span', {}, nameOf(seats[result.winners[0]].player), ' won');
  if (result.winners.length === 0) return CANCELLATIONS[result.reason];
  return seats.length === 2 ? 'Drawn' : 'Tied';
}
