/** @import { Entry } from '../wallet/statement.js' */
import { rulesOf } from '../api/catalogue.js';
import { get, items } from '../api/http.js';
import { asName } from '../api/names.js';
import { become, me } from '../api/session.js';
import { el, say } from '../ui/dom.js';
import { go } from '../ui/navigation.js';
import { live, section } from '../ui/section.js';
import { when } from '../ui/text.js';
import { aside, button, copy, page, paged, panel, row, table } from '../ui/widgets.js';
import { exclude, exclusionNotice } from '../wallet/exclusions.js';
import { limitsOf } from '../wallet/limits.js';
import { AMOUNT_COLUMNS, balanceTable, KINDS } from '../wallet/statement.js';
import { pagedGames } from './games.js';
import { joinPage } from './join.js';

/** @typedef {{ rules: string, rating: number, deviation: number, games: number }} Rating */

export async function accountPage() {
  const player = me();
  if (!player) return joinPage();
  const [balances, ratings, statement, games] = await Promise.all([
    items(`/players/${player.id}/balances`),
    items(`/players/${player.id}/ratings`),
    paged((cursor) => get(`/players/${player.id}/entries`, { cursor, limit: 15 }), statementTable),
    pagedGames({ player: player.id }),
  ]);
  const owner = { player: player.id, call: { token: player.token }, side: /** @type {const} */ ('player') };
  const signOut = () => {
    if (!confirm('Sign out? You will need your token to come back.')) return;
    become(undefined);
    go('/');
  };
  return page(
    'Your account',
    el('p', { class: 'lead' }, say`You are ${asName(player.name)}, with the player id ${el('code', {}, player.id)}.`),
    live(() => exclusionNotice(owner)),
    row(
      button('Copy your token', () => copy(player.token)),
      button('Sign out', signOut),
    ),
    el('div', { class: 'columns' }, panel('Purse', balanceTable(balances)), panel('Ratings', ratingTable(ratings))),
    section('Your limits', () => limitsOf(owner, true)),
    panel(
      'Take a break',
      aside('You can shut yourself out of play, for a while or for good. Nobody can undo that or cut it short.'),
      button('Exclude yourself…', () => exclude(owner)),
    ),
    panel('Statement', statement),
    panel('Your games', games),
  );
}

/** @param {Rating[]} ratings */
const ratingTable = (ratings) =>
  table(
    ratings,
    [
      { title: 'Game', cell: ({ rules }) => el('a', { href: `#/leaderboards/${rules}` }, rulesOf(rules).title) },
      { title: 'Rating', numeric: true, cell: ({ rating, deviation }) => `${rating} ± ${deviation}` },
      { title: 'Games', numeric: true, cell: ({ games }) => games },
    ],
    'You have no rating yet.',
  );

/** @param {Entry[]} entries */
const statementTable = (entries) =>
  table(
    entries,
    [
      {
        title: 'What',
        cell: ({ kind, game }) => (game ? el('a', { href: `#/replay/${game}` }, KINDS[kind]) : KINDS[kind]),
      },
      { title: 'When', cell: ({ at }) => when(at) },
      ...AMOUNT_COLUMNS,
    ],
    'No money has moved yet.',
  );
