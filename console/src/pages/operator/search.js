/** @import { Transfer, Visit } from '../../types.js' */
import { money, signedMoney, titleOf } from '../../api/catalogue.js';
import { isProblem } from '../../api/http.js';
import { asName } from '../../api/names.js';
import { learnPlayers, read } from '../../api/staff.js';
import { el, say } from '../../ui/dom.js';
import { section } from '../../ui/section.js';
import { capital } from '../../ui/text.js';
import { aside, facts, page } from '../../ui/widgets.js';
import { STATES } from './games.js';
import { kindOf, lines, link, pagedTable, playerLink, remarksOn, seatLinks, time } from './parts.js';
import { standing } from './player.js';

const UUID = /[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}/;
const LONGEST_NAME = 64;
const LONGEST_REFERENCE = 128;

export const playersPage = () =>
  page(
    'Players',
    section('By id', () => players('')),
  );

/** @param {Visit} visit */
export function searchPage({ query }) {
  const text = query.get('q')?.trim() ?? '';
  if (!text) return playersPage();
  const [id] = UUID.exec(text.toLowerCase()) ?? [];
  const { length } = [...text];
  const sections = [
    id && section('Game', () => game(id)),
    id && section('Transfer', () => transfers({ transfer: id }, 'No transfer has that id.')),
    length <= LONGEST_NAME && section('Players', () => players(text)),
    length <= LONGEST_REFERENCE &&
      section('Reference', () => transfers({ reference: text }, 'No transfer has exactly that reference.')),
  ];
  return page('Search', sections.some(Boolean) ? sections : aside('That is longer than any name or reference.'));
}

/** @param {string} q */
const players = (q) =>
  pagedTable(
    '/players',
    { q },
    {
      columns: [
        { title: 'Name', cell: ({ id, name }) => link(`players/${id}`, asName(name)) },
        { title: 'Id', cell: ({ id }) => el('code', {}, id) },
        { title: 'State', cell: standing },
      ],
      ifEmpty: q ? 'No player has that in their id or name.' : 'There are no players yet.',
    },
  );

/** @param {string} id */
async function game(id) {
  try {
    const found = await read(`/games/${id}`);
    await learnPlayers(found.seats);
    return facts({
      Game: link(`games/${id}`, titleOf(found.rules)),
      Players: seatLinks(found),
      'Buy-in': money(found.buyIn, found.currency),
      State: STATES[found.status],
    });
  } catch (failure) {
    if (isProblem(failure, 'not-found')) return aside('No game has that id.');
    throw failure;
  }
}

/** @param {Transfer} transfer */
const entryList = ({ entries, currency }) =>
  lines(
    ...entries.map(({ account, player, amount }) => {
      const whose = player || account === 'held' ? say`${playerLink(player)}, ${account}` : capital(account);
      return el(
        'div',
        { class: 'entry' },
        el('span', {}, whose),
        el('span', { class: 'numeric' }, signedMoney(amount, currency)),
      );
    }),
  );

/** @type {(query: Record<string, string>, ifEmpty: string) => Promise<Node>} */
const transfers = (query, ifEmpty) =>
  pagedTable('/ledger/journal', query, {
    mentions: (/** @type {Transfer} */ { entries }) => entries,
    columns: [
      { title: 'When (UTC)', cell: ({ at }) => time(at) },
      { title: 'What', cell: (transfer) => lines(kindOf(transfer), el('code', {}, transfer.id)) },
      { title: 'Remarks', cell: remarksOn },
      { title: 'Entries', cell: entryList },
    ],
    ifEmpty,
  });
