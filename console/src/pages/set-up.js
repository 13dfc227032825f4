/** @import { Visit } from '../types.js' */
import { catalogue, currencyOf, rulesOf } from '../api/catalogue.js';
import { acquaintances, idsIn } from '../api/invitations.js';
import { housePlays, priced, termsOf, usualCurrency } from '../api/offers.js';
import { findMatch, openTable, playTheHouse } from '../api/seating.js';
import { me } from '../api/session.js';
import { boardFor } from '../boards/index.js';
import { optionControls } from '../game/options.js';
import { rulebook } from '../game/rulebook.js';
import { el, fill } from '../ui/dom.js';
import { complain } from '../ui/notices.js';
import { count, parseAmount, typeAmount } from '../ui/text.js';
import { aside, field, form, numberInput, page, panel, row, select } from '../ui/widgets.js';
import { guestName } from './join.js';

/** @type {[seconds: number, label: string][]} */
const TURN_TIMES = [
  [30, '30 seconds'],
  [120, '2 minutes'],
  [600, '10 minutes'],
  [86_400, 'A day'],
];

/** @type {[seconds: number, label: string][]} */
const LIVES = [
  [600, '10 minutes'],
  [3600, 'An hour'],
  [86_400, 'A day'],
  [604_800, 'A week'],
];

const WAYS = { table: 'Open a table', house: 'Play the house', match: 'Find a match' };

/** @param {Visit} visit */
export async function setUpPage({ id, query }) {
  const { title, seats, buyIn, options } = rulesOf(id);
  let terms = await termsOf(await usualCurrency());
  const chosen = optionControls(options);
  const usualStake = () => typeAmount(terms.usualStake, currencyOf(terms.currency));
  const stake = el('input', { value: usualStake(), inputmode: 'decimal', required: true });
  const currency = select(
    catalogue.currencies.map(({ code }) => [code, code]),
    terms.currency,
  );
  const size = numberInput(seats.usual, seats.min, seats.max);
  const bots = numberInput(0, 0, seats.max - 1);
  const turnSeconds = select(TURN_TIMES, 120);
  const life = select(LIVES);
  const invite = el('input', { autocomplete: 'off', list: 'acquaintances', value: query.get('invite') ?? '' });
  const suggestions = el('datalist', { id: 'acquaintances' });
  const known = acquaintances(id).catch(() => []);
  known.then((people) =>
    fill(
      suggestions,
      people.map(({ player, name }) => el('option', { value: player }, name)),
    ),
  );
  const [table, house, match] = Object.keys(WAYS).map((way) =>
    el('button', { value: way, class: way === 'table' && 'primary' }),
  );

  const offer = () => ({
    rules: id,
    currency: currency.value,
    stake: parseAmount(stake.value, currencyOf(currency.value)),
    options: chosen.read(),
    size: size.valueAsNumber,
    turnSeconds: Number(turnSeconds.value),
  });

  /** Each button says what it would spend. While the stake cannot be read, pressing one says why. */
  function showWays() {
    let readable;
    try {
      readable = offer();
    } catch {
      readable = undefined;
    }
    for (const way of [table, house, match]) {
      const deed = WAYS[/** @type {keyof WAYS} */ (way.value)];
      way.textContent = readable ? priced(deed, readable) : deed;
    }
    house.hidden = Boolean(readable && !housePlays(terms, readable));
    // Those two would leave out whoever is challenged.
    house.disabled = match.disabled = invite.value.trim() !== '';
  }

  /** @param {HTMLElement | null} pressed */
  async function submit(pressed) {
    if (pressed === match) return findMatch(offer());
    if (pressed === house) return playTheHouse(offer());
    const plan = { ...offer(), bots: bots.valueAsNumber, expiresInSeconds: Number(life.value) };
    const invited = await idsIn(invite.value, await known);
    return openTable({ ...plan, invite: invited.length > 0 ? invited : undefined });
  }

  const sheet = form(
    submit,
    el(
      'div',
      { class: 'fields' },
      !me() && guestName(),
      field('Stake', stake, `The buy-in is ${count(buyIn, 'stake')}.`),
      catalogue.currencies.length > 1 && field('Currency', currency),
      chosen.fields,
      seats.min < seats.max && field('Seats', size),
      seats.max > 2 && field('Seats for bots', bots),
      field('Time for a turn', turnSeconds),
      field('A table waits for', life),
    ),
    field(
      'Challenge',
      invite,
      'Names of your recent opponents or of the leaders, or any player ids, with commas between. It makes the table private.',
    ),
    suggestions,
    row(table, house, match),
    aside(
      'A table gives you a link to send. A match pairs you with others who chose the same stake, options and time.',
    ),
  );
  const rules = el('div', {}, rulebook(id, chosen.read(), true));
  sheet.addEventListener('input', showWays);
  sheet.addEventListener('change', () => fill(rules, rulebook(id, chosen.read(), true)));
  currency.addEventListener('change', async () => {
    terms = (await termsOf(currency.value).catch(complain)) ?? terms;
    showWays();
  });
  showWays();
  const about = el('div', {}, el('div', { class: 'cover' }, boardFor(id).cover()), rules);
  return page(title, el('div', { class: 'columns' }, panel('The terms', sheet), about));
}
