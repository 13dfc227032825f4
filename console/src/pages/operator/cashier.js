// Moving money by hand. Each way shows the amount and what it does to the balance before anything is booked.

/** @import { Child } from '../../ui/dom.js' */
/** @import { Entry } from '../../wallet/statement.js' */
import { currencyOf, money, signedMoney } from '../../api/catalogue.js';
import { nameOf } from '../../api/names.js';
import { change, readAll } from '../../api/staff.js';
import { ask } from '../../ui/dialog.js';
import { el, say } from '../../ui/dom.js';
import { notify } from '../../ui/notices.js';
import { inUtc, parseAmount } from '../../ui/text.js';
import { aside, facts, field, select } from '../../ui/widgets.js';
import { KINDS } from '../../wallet/statement.js';
import { currencyChoice } from './filters.js';
import { lines, noteInput, transferLink, typed } from './parts.js';

/** @typedef {{ name: Child, balances: string, member: string }} Account `member` of `balances` is what it holds */

/** @type {(member: string) => Account} */
const operators = (member) => ({ name: `The ${member}`, balances: '/ledger/trial-balance', member });

/** @type {(player: string) => Account} */
const wallet = (player) => ({
  name: lines(nameOf(player), el('code', {}, player)),
  balances: `/players/${player}/balances`,
  member: 'available',
});

export const fundHouse = () => transfer('Fund the house', '/house/deposits', operators('house'), 1);
export const drawFromHouse = () => transfer('Withdraw from the house', '/house/withdrawals', operators('house'), -1);
export const drawRake = () => transfer('Withdraw rake', '/rake/withdrawals', operators('rake'), -1);

/** @param {string} player */
export const deposit = (player) => transfer('Deposit', `/players/${player}/deposits`, wallet(player), 1);

/** @param {string} player */
export const withdraw = (player) => transfer('Withdraw', `/players/${player}/withdrawals`, wallet(player), -1);

/**
 * @param {string} title
 * @param {string} path
 * @param {Account} account
 * @param {number} sign whether the account gains or loses
 */
function transfer(title, path, account, sign) {
  const sum = sumFields();
  const input = el('input', { maxlength: 128, autocomplete: 'off' });
  const reference = () => input.value.trim() || undefined;
  ask({
    title,
    body: [sum.fields, field('Reference', input, 'Optional: your own id for it, such as the payment provider’s.')],
    review: () => preview(account, sum.read(sign), { Reference: typed(reference()) }),
    verb: title,
    act: (key) => change('POST', path, { ...sum.read(1), reference: reference() }, key),
    done: booked,
  });
}

/**
 * @param {string} player
 * @param {Entry} [wrong] the line of the statement that it puts right
 */
export function adjust(player, wrong) {
  const sum = sumFields(wrong?.currency);
  const way = select(
    [
      ['', 'Choose…'],
      [1, 'Give to the player'],
      [-1, 'Take from the player'],
    ],
    '',
    { required: true, autofocus: true },
  );
  const note = noteInput();
  const corrected =
    wrong && `${KINDS[wrong.kind]} of ${money(Math.abs(wrong.amount), wrong.currency)}, ${inUtc(wrong.at)}`;
  const signed = () => sum.read(Number(way.value));
  ask({
    title: wrong ? 'Correct a transfer' : 'Adjust the balance',
    body: [
      wrong ? facts({ Corrects: corrected }) : aside('A bonus or a correction. It counts as no deposit or withdrawal.'),
      field('Which way', way),
      sum.fields,
      field('Note', note, 'Only staff see it.'),
    ],
    review: () => preview(wallet(player), signed(), { Corrects: corrected, Note: typed(note.value) }),
    verb: 'Book the adjustment',
    act: (key) =>
      change(
        'POST',
        `/players/${player}/adjustments`,
        { ...signed(), note: note.value, corrects: wrong?.transfer },
        key,
      ),
    done: booked,
  });
}

/** @param {string} [only] the one currency that it may be in */
function sumFields(only) {
  const currency = currencyChoice(only);
  if (only) currency.disabled = true;
  const input = el('input', { required: true, inputmode: 'decimal', autocomplete: 'off', autofocus: true });
  return {
    fields: el('div', { class: 'fields' }, field('Amount', input), field('Currency', currency)),
    /** @param {number} sign */
    read(sign) {
      if (!currency.value) throw new Error('That currency is not on offer.');
      const amount = parseAmount(input.value, currencyOf(currency.value));
      if (amount === 0) throw new Error('The amount must be more than 0.');
      return { currency: currency.value, amount: sign * amount };
    },
  };
}

/**
 * @param {Account} account
 * @param {{ currency: string, amount: number }} sum
 * @param {Record<string, Child>} more
 */
async function preview({ name, balances, member }, { currency, amount }, more) {
  const before = (await readAll(balances)).find((line) => line.currency === currency)?.[member] ?? 0;
  return [
    el('p', { class: 'sum' }, signedMoney(amount, currency)),
    facts({
      Account: name,
      'Balance now': money(before, currency),
      Afterwards: el('b', { class: before + amount < 0 && 'bad' }, money(before + amount, currency)),
      ...more,
    }),
  ];
}

/** @param {{ id: string, amount: number, currency: string }} posted */
const booked = ({ id, amount, currency }) =>
  notify(say`Booked ${money(amount, currency)} as transfer ${transferLink(id)}.`);
