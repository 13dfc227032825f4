/** @import { Visit } from '../../types.js' */
/** @import { Owner } from '../../wallet/limits.js' */
/** @import { Entry } from '../../wallet/statement.js' */
/** @import { Player } from './player-actions.js' */
import { isProblem } from '../../api/http.js';
import { asName } from '../../api/names.js';
import { asStaff, learnPlayers, may, read, readAll } from '../../api/staff.js';
import { el } from '../../ui/dom.js';
import { live, section } from '../../ui/section.js';
import { button, field, row, table } from '../../ui/widgets.js';
import { exclusionNotice, exclusionsOf, isInForce } from '../../wallet/exclusions.js';
import { limitsOf } from '../../wallet/limits.js';
import { AMOUNT_COLUMNS, balanceTable } from '../../wallet/statement.js';
import { activity } from './activity.js';
import { adjust, deposit, withdraw } from './cashier.js';
import { currencyChoice, pastFilter, periodFilter } from './filters.js';
import { gameTable } from './games.js';
import { holdTable } from './holds.js';
import { action, kindOf, link, pagedTable, remarksOn, saveCsv, time, transferLink } from './parts.js';
import { accountActions } from './player-actions.js';

/** @param {Player} player */
export function standing(player) {
  const marks = /** @type {const} */ (['suspended', 'excluded', 'erased']).filter((mark) => player[mark]);
  const tags = marks.map((mark) => el('span', { class: 'tag bad' }, mark));
  return el('span', {}, tags.length > 0 ? tags : el('span', { class: 'tag good' }, 'active'));
}

/** @param {Visit} visit */
export async function playerPage({ id }) {
  /** @type {Owner} */
  const owner = { player: id, call: { token: asStaff().token }, side: 'staff' };
  // The money is the ledger's, and is still shown while the lobby is down.
  const known = await read(`/players/${id}`).catch((failure) => {
    if (isProblem(failure, 'not-found', 'invalid-request')) throw failure;
  });
  const title = el('h1', {}, asName(known?.name ?? id));
  const profile = async () => {
    const [player] = await Promise.all([read(`/players/${id}`), learnPlayers([{ player: id }])]);
    title.replaceChildren(asName(player.name));
    const identity = el('p', {}, el('code', {}, id), ' ', standing(player));
    return el('div', { class: 'heading' }, identity, accountActions(player, owner));
  };
  const past = pastFilter();
  const balances = async () => [
    balanceTable(await readAll(`/players/${id}/balances`, { at: past.at() })),
    row(
      action('cashier', 'Deposit…', () => deposit(id)),
      action('cashier', 'Withdraw…', () => withdraw(id)),
      action('cashier', 'Adjust…', () => adjust(id)),
    ),
  ];
  const reader = { ...owner, call: asStaff() };
  return el(
    'div',
    { class: 'page' },
    el('header', {}, title, live(profile, { lags: true })),
    live(() => exclusionNotice(reader).catch(() => undefined)),
    el(
      'div',
      { class: 'columns' },
      section('Balances', balances, { tools: past.field, filters: past.field }),
      section('Holds', () => holdTable(id)),
    ),
    statement(id),
    section('Games', () => gameTable({ player: id, limit: 10 }), {
      tools: link(`pairs?player=${id}&first=&last=`, 'Who they win from and lose to'),
    }),
    section('Limits', () => limitsOf(owner, may('accounts'))),
    section('Exclusions', () => exclusionTable(reader)),
    section('Activity', () => activity({ target: id, limit: 10 }), { lags: true }),
  );
}

/** @param {string} player */
function statement(player) {
  const path = `/players/${player}/entries`;
  const period = periodFilter();
  const currency = currencyChoice('', { all: true });
  const query = () => ({ ...period.range(), currency: currency.value });
  const save = button('Download CSV', () => saveCsv(`statement-${player}-${period.name()}`, path, query()));
  const filters = row(period.fields, field('Currency', currency), save);
  const correct = (/** @type {Entry} */ entry) =>
    !['hold', 'release'].includes(entry.kind) &&
    action('cashier', 'Correct…', () => adjust(player, entry), entry.transfer);
  const load = async () =>
    pagedTable(
      path,
      { ...query(), limit: 10 },
      {
        columns: [
          { title: 'When (UTC)', cell: ({ at }) => time(at) },
          { title: 'What', cell: kindOf },
          { title: 'Transfer', cell: ({ transfer }) => transferLink(transfer) },
          { title: 'Remarks', cell: remarksOn },
          ...AMOUNT_COLUMNS,
          { title: '', cell: correct },
        ],
        ifEmpty: 'No money has moved.',
      },
    );
  return section('Statement', load, { tools: filters, filters });
}

/** @param {Owner} owner */
const exclusionTable = async (owner) =>
  table(
    await exclusionsOf(owner),
    [
      { title: 'Since (UTC)', cell: ({ since }) => time(since) },
      { title: 'Until', cell: ({ until }) => (until ? time(until) : 'For good') },
      { title: 'State', cell: (one) => (isInForce(one) ? el('b', { class: 'bad' }, 'In force') : 'Over') },
    ],
    'This player has never been excluded.',
  );
