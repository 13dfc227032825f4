/** @import { Option, Visit } from '../types.js' */
import { catalogue, currencyOf, describeOption, PLAY_MONEY, rulesOf } from '../api/catalogue.js';
import { acquaintances, idsIn } from '../api/invitations.js';
import { findMatch, openTable, playTheHouse } from '../api/seating.js';
import { me } from '../api/session.js';
import { boardFor } from '../boards/index.js';
import { rulebook } from '../game/rulebook.js';
import { el, fill } from '../ui/dom.js';
import { capital, count, parseAmount } from '../ui/text.js';
import { aside, field, form, page, panel, row, select } from '../ui/widgets.js';
import { guestName } from './join.js';

/** @type {[seconds: number, label: string][]} */
const TURN_TIMES = [
  [30, '30 seconds'],
  [120, '2 minutes'],
  [600, '10 minutes'],
  [86_400, 'A day'],
];

/** @type {(value: number, min?: number, max?: number) => HTMLInputElement} */
const numberInput = (value, min, max) => el('input', { type: 'number', required: true, value, min, max });

/** @param {Option} option */
function optionControl({ name, default: usual, values, min, max }) {
  const control = values
    ? select(
        values.map((value, index) => [index, describeOption(value)]),
        values.indexOf(usual),
      )
    : numberInput(Number(usual), min, max);
  return { name, control, read: () => (values ? values[Number(control.value)] : Number(control.value)) };
}

/** @param {Visit} visit */
export function setUpPage({ id, query }) {
  const { title, seats, buyIn, options } = rulesOf(id);
  const chosen = options.map(optionControl);
  const stake = el('input', { value: 10, inputmode: 'decimal', required: true });
  const currency = select(
    catalogue.currencies.map(({ code }) => [code, code]),
    PLAY_MONEY,
  );
  const size = numberInput(seats.usual, seats.min, seats.max);
  const bots = numberInput(0, 0, seats.max - 1);
  const turnSeconds = select(TURN_TIMES, 120);
  const invite = el('input', { autocomplete: 'off', list: 'acquaintances', value: query.get('invite') ?? '' });
  const suggestions = el('datalist', { id: 'acquaintances' });
  const known = acquaintances(id).catch(() => []);
  known.then((people) =>
    fill(
      suggestions,
      people.map(({ player, name }) => el('option', { value: player }, name)),
    ),
  );
  const readOptions = () => Object.fromEntries(chosen.map(({ name, read }) => [name, read()]));

  /** @param {HTMLElement | null} pressed */
  async function submit(pressed) {
    const offer = {
      rules: id,
      currency: currency.value,
      stake: parseAmount(stake.value, currencyOf(currency.value)),
      options: readOptions(),
      size: size.valueAsNumber,
      turnSeconds: Number(turnSeconds.value),
    };
    if (pressed?.dataset.way === 'match') return findMatch(offer);
    const invited = idsIn(invite.value, await known);
    const plan = { ...offer, invite: invited.length > 0 ? invited : undefined };
    return pressed?.dataset.way === 'house' ? playTheHouse(plan) : openTable({ ...plan, bots: bots.valueAsNumber });
  }

  const terms = form(
    submit,
    el(
      'div',
      { class: 'fields' },
      !me() && guestName(),
      field('Stake', stake, `The buy-in is ${count(buyIn, 'stake')}.`),
      catalogue.currencies.length > 1 && field('Currency', currency),
      chosen.map(({ name, control }) => field(capital(name), control)),
      seats.min < seats.max && field('Seats', size),
      seats.max > 2 && field('Seats for bots', bots),
      field('Time for a turn', turnSeconds),
    ),
    field(
      'Challenge',
      invite,
      'Names of your recent opponents or of the leaders, or any player ids, with commas between. Leave it empty to let in anyone.',
    ),
    suggestions,
    row(
      el('button', { class: 'primary' }, 'Open a table'),
      el('button', { 'data-way': 'house' }, 'Play the house'),
      el('button', { 'data-way': 'match' }, 'Find a match'),
    ),
    aside(
      'A table gives you a link to send. A match pairs you with others who chose the same stake, options and time.',
    ),
  );
  const rules = el('div', {}, rulebook(id, readOptions(), true));
  terms.addEventListener('change', () => fill(rules, rulebook(id, readOptions(), true)));
  const about = el('div', {}, el('div', { class: 'cover' }, boardFor(id).cover()), rules);
  return page(title, el('div', { class: 'columns' }, panel('The terms', terms), about));
}
