/** @import { Entry } from '../wallet/statement.js' */
/** @import { Game, List, Visit } from '../types.js' */
/** @import { Child } from '../ui/dom.js' */
import { money, rulesOf, titleOf } from '../api/catalogue.js';
import { get, items } from '../api/http.js';
import { asName } from '../api/names.js';
import { onNews } from '../api/news.js';
import { become, me } from '../api/session.js';
import { el, say } from '../ui/dom.js';
import { go } from '../ui/navigation.js';
import { notify } from '../ui/notices.js';
import { live, refreshSections, section } from '../ui/section.js';
import { when } from '../ui/text.js';
import { aside, button, copy, page, paged, panel, row, table } from '../ui/widgets.js';
import { exclude, exclusionNotice } from '../wallet/exclusions.js';
import { limitsOf } from '../wallet/limits.js';
import { AMOUNT_COLUMNS, balanceTable, KINDS } from '../wallet/statement.js';
import { pagedGames } from './games.js';
import { joinPage } from './join.js';

/** @typedef {{ rules: string, rating: number, deviation: number, games: number }} Rating */

/** @param {Visit} visit */
export async function accountPage({ signal }) {
  const player = me();
  if (!player) return joinPage();
  const [ratings, games] = await Promise.all([
    items(`/players/${player.id}/ratings`),
    pagedGames({ player: player.id }),
  ]);
  const purse = async () => balanceTable(await items(`/players/${player.id}/balances`));
  const statement = () => paged((cursor) => statementPage(player.id, cursor), statementTable);
  onNews(['balance-changed'], refreshSections, signal);
  const owner = { player: player.id, call: { token: player.token }, side: /** @type {const} */ ('player') };
  const signOut = () => {
    if (!confirm('Sign out? Copy your token first: it is the only way back to this account and its money.')) return;
    become(undefined);
    notify('You are signed out, in every tab.');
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
    el('div', { class: 'columns' }, section('Purse', purse), panel('Ratings', ratingTable(ratings))),
    section('Your limits', () => limitsOf(owner, true)),
    panel(
      'Take a break',
      aside('You can shut yourself out of play, for a while or for good. Nobody can undo that or cut it short.'),
      button('Exclude yourself…', () => exclude(owner)),
    ),
    section('Statement', statement),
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

/** @typedef {Entry & { about?: Child }} Line */

/** @type {(player: string, cursor?: string) => Promise<List<Line>>} */
async function statementPage(player, cursor) {
  /** @type {List<Entry>} */
  const { items: entries, next } = await get(`/players/${player}/entries`, { cursor, limit: 15 });
  // The money is shown even while its game cannot be read.
  const told = entries.map(async (entry) => ({ ...entry, about: await about(entry, player).catch(() => undefined) }));
  return { items: await Promise.all(told), next };
}

/** @type {(entry: Entry, player: string) => Promise<Child>} */
async function about({ kind, game, subject, amount, currency }, player) {
  if (kind === 'prizes')
    return el('a', { href: `#/tournaments/${subject}` }, (await get(`/tournaments/${subject}`)).name);
  if (!game) return undefined;
  /** @type {Game} */
  const { rules, seats, result } = await get(`/games/${game}`);
  const rake = Number(result?.payouts[seats.findIndex((seat) => seat.player === player)]) - amount;
  return [
    el('a', { href: `#/replay/${game}` }, titleOf(rules)),
    rake > 0 && `, after ${money(rake, currency)} of rake`,
  ];
}

/** @param {Line[]} lines */
const statementTable = (lines) =>
  table(
    lines,
    [
      { title: 'What', cell: (line) => el('div', {}, KINDS[line.kind], line.about && el('small', {}, line.about)) },
      { title: 'When', cell: ({ at }) => when(at) },
      ...AMOUNT_COLUMNS,
    ],
    'No money has moved yet.',
  );
