// A player's money, as both the player and staff see it.

/** @import { Balance } from '../types.js' */
/** @import { Column } from '../ui/widgets.js' */
import { money, signedMoney } from '../api/catalogue.js';
import { el } from '../ui/dom.js';
import { table } from '../ui/widgets.js';

/** @typedef {import('../api/client.js').Schemas['StatementLine']} Entry */

/** @type {Record<string, string>} */
export const KINDS = {
  deposit: 'Deposit',
  withdrawal: 'Withdrawal',
  hold: 'Buy-in held',
  release: 'Buy-in returned',
  settlement: 'Game settled',
  prizes: 'Tournament settled',
  adjustment: 'Adjustment',
  'rake-withdrawal': 'Rake withdrawn',
};

/** @type {Column<Entry>[]} */
export const AMOUNT_COLUMNS = [
  { title: 'Available', numeric: true, cell: ({ amount, currency }) => signedMoney(amount, currency) },
  { title: 'Held', numeric: true, cell: ({ held, currency }) => held !== 0 && signedMoney(held, currency) },
  { title: 'Balance', numeric: true, cell: ({ balance, currency }) => el('b', {}, money(balance, currency)) },
];

/** @param {Balance[]} balances */
export const balanceTable = (balances) =>
  table(
    balances,
    [
      { title: 'Available', cell: ({ available, currency }) => el('b', {}, money(available, currency)) },
      { title: 'Held for games', numeric: true, cell: ({ held, currency }) => money(held, currency) },
    ],
    'Nothing has been deposited.',
  );
