import { money } from '../../api/catalogue.js';
import { readAll } from '../../api/staff.js';
import { el } from '../../ui/dom.js';
import { section } from '../../ui/section.js';
import { capital } from '../../ui/text.js';
import { page, row, table } from '../../ui/widgets.js';
import { drawFromHouse, drawRake, fundHouse } from './cashier.js';
import { diceStatistics } from './dice-statistics.js';
import { pastFilter } from './filters.js';
import { parkedMessages } from './parked-messages.js';
import { action } from './parts.js';
import { stuckGames } from './stuck-games.js';

const ACCOUNTS = /** @type {const} */ (['outside', 'available', 'held', 'house', 'rake']);

/** @typedef {{ currency: string } & Record<(typeof ACCOUNTS)[number], number>} Books */

export function overviewPage() {
  const past = pastFilter();
  return page(
    'The counting house',
    section('Stuck games', stuckGames),
    section('Trial balance', () => trialBalance(past.at()), { tools: past.field, filters: past.field }),
    parkedMessages(),
    section('The dice so far', diceStatistics),
  );
}

/** @param {string} [at] */
async function trialBalance(at) {
  /** @type {Books[]} */
  const books = await readAll('/ledger/trial-balance', { at });
  const sum = (/** @type {Books} */ line) => {
    const total = Number(ACCOUNTS.reduce((running, account) => running + BigInt(line[account]), 0n));
    return el('b', { class: total === 0 ? 'good' : 'bad' }, total === 0 ? '✓ 0' : `✕ ${money(total, line.currency)}`);
  };
  const accounts = ACCOUNTS.map((account) => ({
    title: capital(account),
    numeric: true,
    cell: (/** @type {Books} */ line) => money(line[account], line.currency),
  }));
  const currency = { title: 'Currency', cell: (/** @type {Books} */ line) => el('b', {}, line.currency) };
  return [
    table(books, [currency, ...accounts, { title: 'Sum', numeric: true, cell: sum }], 'No money has moved yet.'),
    row(
      action('cashier', 'Fund the house…', fundHouse),
      action('cashier', 'Withdraw from the house…', drawFromHouse),
      action('cashier', 'Withdraw rake…', drawRake),
    ),
  ];
}
