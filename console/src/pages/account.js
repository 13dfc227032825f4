/** @import { Balance } from '../types.js' */
import { money, rulesOf } from '../api/catalogue.js';
import { get, items } from '../api/http.js';
import { asName } from '../api/names.js';
import { become, me } from '../api/session.js';
import { el, say } from '../ui/dom.js';
import { go } from '../ui/navigation.js';
import { when } from '../ui/text.js';
import { button, copy, page, paged, panel, row, table } from '../ui/widgets.js';
import { pagedGames } from './games.js';
import { joinPage } from './join.js';

/** @typedef {{ kind: string, at: string, currency: string, amount: number, held: number, game?: string }} Entry */
/** @typedef {{ rules: string, rating: number, deviation: number, games: number }} Rating */

/** @type {Record<string, string>} */
const KINDS = {
  deposit: 'Deposit',
  withdrawal: 'Withdrawal',
  hold: 'Buy-in held',
  release: 'Buy-in returned',
  settlement: 'Game settled',
};

export async function accountPage() {
  const player = me();
  if (!player) return joinPage();
  const [balances, ratings, statement, games] = await Promise.all([
    items(`/players/${player.id}/balances`),
    items(`/players/${player.id}/ratings`),
    paged((cursor) => get(`/players/${player.id}/entries`, { cursor, limit: 15 }), statementTable),
    pagedGames({ player: player.id }),
  ]);
  const signOut = () => {
    if (!confirm('Sign out? You will need your token to come back.')) return;
    become(undefined);
    go('/');
  };
  return page(
    'Your account',
    el('p', { class: 'lead' }, say`You are ${asName(player.name)}, with the player id ${el('code', {}, player.id)}.`),
    row(
      button('Copy your token', () => copy(player.token)),
      button('Sign out', signOut),
    ),
    el('div', { class: 'columns' }, panel('Purse', balanceTable(balances)), panel('Ratings', ratingTable(ratings))),
    panel('Statement', statement),
    panel('Your games', games),
  );
}

/** @param {Balance[]} balances */
const balanceTable = (balances) =>
  table(
    balances,
    [
      { title: 'Available', cell: ({ available, currency }) => el('b', {}, money(available, currency)) },
      { title: 'Held at tables', numeric: true, cell: ({ held, currency }) => money(held, currency) },
    ],
    'Nothing has been deposited.',
  );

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

/** @type {(amount: number, currency: string) => string} */
const change = (amount, currency) => `${amount > 0 ? '+' : ''}${money(amount, currency)}`;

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
      { title: 'Available', numeric: true, cell: ({ amount, currency }) => change(amount, currency) },
      { title: 'Held', numeric: true, cell: ({ held, currency }) => change(held, currency) },
    ],
    'No money has moved yet.',
  );
