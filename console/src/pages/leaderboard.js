/** @import { Visit } from '../types.js' */
import { catalogue, rulesOf } from '../api/catalogue.js';
import { get } from '../api/http.js';
import { asName } from '../api/names.js';
import { me } from '../api/session.js';
import { el } from '../ui/dom.js';
import { aside, linkButton, page, paged, panel, table } from '../ui/widgets.js';

/** @typedef {{ rank: number, player: string, name?: string, rating: number, deviation: number, games: number }} Standing */

/** @param {Visit} visit */
export async function leaderboardPage({ id }) {
  const rules = rulesOf(id || catalogue.games[0].id);
  const tabs = catalogue.games.map((game) =>
    el(
      'a',
      { href: `#/leaderboards/${game.id}`, class: 'button', 'aria-current': game === rules && 'page' },
      game.title,
    ),
  );
  const standings = await paged(
    (cursor) => get(`/leaderboards/${rules.id}`, { cursor }),
    (found) => standingsTable(found, rules.id),
  );
  return page(
    'Leaderboards',
    el('nav', { class: 'row', 'aria-label': 'Games' }, tabs),
    panel(rules.title, standings),
    aside('Games with a bot in them are not rated. The figure after ± is how unsure a rating still is.'),
  );
}

/**
 * @param {Standing[]} standings
 * @param {string} rules
 */
function standingsTable(standings, rules) {
  const challenge = (/** @type {Standing} */ { player }) =>
    player !== me()?.id && linkButton(`#/new/${rules}?${new URLSearchParams({ invite: player })}`, 'Challenge');
  return table(
    standings,
    [
      { title: 'Rank', cell: ({ rank }) => el('b', {}, rank) },
      {
        title: 'Player',
        cell: ({ player, name }) => el('span', {}, asName(name ?? player), player === me()?.id && ' (you)'),
      },
      { title: 'Rating', numeric: true, cell: ({ rating, deviation }) => `${rating} ± ${deviation}` },
      { title: 'Games', numeric: true, cell: ({ games }) => games },
      { title: '', cell: challenge },
    ],
    'Nobody has a rating at this game yet.',
  );
}
