import { money } from '../api/catalogue.js';
import { get, items } from '../api/http.js';
import { staffKey } from '../api/session.js';
import { el } from '../ui/dom.js';
import { revisit } from '../ui/navigation.js';
import { capital, when } from '../ui/text.js';
import { button, field, form, page, panel, row, table } from '../ui/widgets.js';
import { secretIn } from './join.js';
import { diceStatistics } from './operator/dice-statistics.js';
import { unfinishedGames } from './operator/unfinished-games.js';

const ACCOUNTS = /** @type {const} */ (['outside', 'available', 'held', 'house', 'rake']);
const SERVICES = ['lobby', 'rules', 'dice', 'ledger'];

/** @typedef {{ currency: string } & Record<(typeof ACCOUNTS)[number], number>} Books */

export async function operatorPage() {
  const key = staffKey.get();
  if (!key) return lockedPage();
  const { role } = await get('/me', {}, key);
  // This page matters most when a service is down, so each part stands or falls alone.
  const parts = Object.entries({
    'Trial balance': trialBalance(key),
    'Unfinished games': unfinishedGames(key, role === 'operator'),
    'Parked messages': parkedMessages(key),
    'The dice so far': diceStatistics(),
  }).map(([title, work]) => {
    const content = el('div', {}, el('progress', { 'aria-label': 'Loading' }));
    work
      .catch((failure) => el('p', { class: 'warning' }, failure.message))
      .then((done) => content.replaceChildren(done));
    return panel(title, content);
  });
  const lock = () => {
    staffKey.clear();
    revisit();
  };
  return page('The counting house', row(button('Refresh', revisit), button('Forget the key', lock)), parts);
}

function lockedPage() {
  const input = el('input', { type: 'password', required: true, autocomplete: 'off' });
  const unlock = async () => {
    const key = secretIn(input);
    if ((await get('/me', {}, key)).player) throw new Error("That is a player's token, and not the operator's key.");
    staffKey.set(key);
    revisit();
  };
  const hint =
    'It is in operator.key in the data folder. The auditor’s key may look but not void. Only this tab keeps it.';
  const entry = form(unlock, field('Operator key', input, hint), el('button', { class: 'primary' }, 'Open'));
  return page('The counting house', el('div', { class: 'columns' }, panel('For the operator', entry)));
}

/** @param {string} key */
async function trialBalance(key) {
  /** @type {Books[]} */
  const books = await items('/ledger/trial-balance', {}, key);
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
  return table(books, [currency, ...accounts, { title: 'Sum', numeric: true, cell: sum }], 'No money has moved yet.');
}

/** @param {string} key */
async function parkedMessages(key) {
  const parkedAt = async (/** @type {string} */ service) =>
    (await items(`/services/${service}/parked`, {}, key)).map((message) => ({ ...message, service }));
  return table(
    (await Promise.all(SERVICES.map(parkedAt))).flat(),
    [
      { title: 'Service', cell: ({ service }) => service },
      { title: 'Message', cell: ({ id, type }) => `${type} (${id})` },
      { title: 'Since', cell: (message) => when(message.parkedAt) },
      { title: 'Reason', cell: ({ reason }) => reason },
    ],
    'No service has set a message aside.',
  );
}
