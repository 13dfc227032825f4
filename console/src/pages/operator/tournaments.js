/** @import { Tournament, Visit } from '../../types.js' */
import { catalogue, currencyOf, money, rulesOf, titleOf } from '../../api/catalogue.js';
import { change, read } from '../../api/staff.js';
import { optionControls } from '../../game/options.js';
import { ask } from '../../ui/dialog.js';
import { el, fill } from '../../ui/dom.js';
import { go } from '../../ui/navigation.js';
import { section } from '../../ui/section.js';
import { count, inUtc, parseAmount } from '../../ui/text.js';
import { facts, field, numberInput, page, paged, row, select } from '../../ui/widgets.js';
import { tournamentPage as followPage } from '../tournament.js';
import { FORMATS, tournamentList } from '../tournaments.js';
import { action } from './parts.js';

export function tournamentsPage() {
  const list = () =>
    paged(
      (cursor) => read('/tournaments', { cursor, limit: 25 }),
      (tournaments) => tournamentList(tournaments, '#/operator/tournaments'),
    );
  return page('Tournaments', section('Newest first', list, { tools: action('floor', 'Open one…', create) }));
}

/** @param {Visit} visit */
export const tournamentPage = (visit) =>
  followPage(visit, ({ id, status, cancellation }) =>
    status === 'open' || status === 'running'
      ? row(action('floor', 'Cancel it…', async () => cancel(await read(`/tournaments/${id}`))))
      : cancellation && el('p', {}, `Cancelled, since ${cancellation}.`),
  );

/** @param {Tournament} tournament */
const cancel = ({ id, name, entrants, fee, currency }) =>
  ask({
    title: 'Cancel this tournament',
    body: facts({ Tournament: name, 'Given back': `${money(fee, currency)} to each of ${count(entrants, 'entrant')}` }),
    verb: 'Cancel the tournament',
    act: () => change('DELETE', `/tournaments/${id}`),
    done: 'The tournament is cancelled, and every fee is given back.',
  });

/**
 * @param {string} typed
 * @param {string} what
 */
function basisPoints(typed, what) {
  if (!/^\d+(\.\d{1,2})?%?$/.test(typed)) throw new Error(`${what} must be in per cent, such as 70 or 2.5.`);
  return Math.round(100 * parseFloat(typed));
}

function create() {
  const games = catalogue.games.filter(({ seats }) => seats.min <= 2 && seats.max >= 2);
  if (games.length === 0) throw new Error('The list of games cannot be read.');
  const name = el('input', { required: true, maxlength: 100, autocomplete: 'off' });
  const format = select(Object.entries(FORMATS));
  const rules = select(games.map(({ id, title }) => [id, title]));
  const currency = select(catalogue.currencies.map(({ code }) => [code, code]));
  const fee = el('input', { required: true, inputmode: 'decimal' });
  const size = numberInput(8, 2, 256);
  const prizes = el('input', { required: true, value: '70 30' });
  const rake = el('input', { inputmode: 'decimal', placeholder: 'As at tables' });
  const rounds = el('input', { type: 'number', min: 1, max: 20, placeholder: 'As needed' });
  const turnSeconds = numberInput(60, 1, 604_800);
  const startsAt = el('input', { type: 'datetime-local' });
  const optionFields = el('div', { class: 'fields' });
  let options = optionControls([]);
  const showOptions = () => fill(optionFields, (options = optionControls(rulesOf(rules.value).options)).fields);
  rules.addEventListener('change', showOptions);
  showOptions();

  const wanted = () => ({
    name: name.value,
    format: format.value,
    rules: rules.value,
    options: options.read(),
    currency: currency.value,
    fee: parseAmount(fee.value, currencyOf(currency.value)),
    size: size.valueAsNumber,
    prizes: (prizes.value.match(/[^\s,;/]+/g) ?? []).map((share) => basisPoints(share, 'Each prize')),
    rakeBps: rake.value.trim() ? basisPoints(rake.value.trim().replace(',', '.'), 'The rake') : undefined,
    rounds: rounds.valueAsNumber || undefined,
    turnSeconds: turnSeconds.valueAsNumber,
    startsAt: startsAt.value ? new Date(`${startsAt.value}Z`).toISOString() : undefined,
  });
  const review = () => {
    const plan = wanted();
    return facts({
      Name: plan.name,
      Game: `${titleOf(plan.rules)}, ${format.selectedOptions[0].text}, for up to ${plan.size}`,
      Fee: money(plan.fee, plan.currency),
      Prizes: plan.prizes.map((share) => `${share / 100}%`).join(', '),
      Rake: plan.rakeBps === undefined ? 'as at tables' : `${plan.rakeBps / 100}%`,
      Starts: plan.startsAt ? `${inUtc(plan.startsAt)} UTC, or when it is full` : 'when it is full',
    });
  };
  /** @type {(...fields: Node[]) => Node} */
  const line = (...fields) => el('div', { class: 'fields' }, fields);
  ask({
    title: 'Open a tournament',
    body: [
      field('Name', name),
      line(field('Game', rules), field('Format', format)),
      optionFields,
      line(field('Fee', fee), field('Currency', currency), field('Rake, %', rake)),
      field('Prizes by place, %', prizes, 'With spaces between. They must add up to 100.'),
      line(field('Most entrants', size), field('Swiss rounds', rounds), field('Turn, seconds', turnSeconds)),
      field('Start, UTC', startsAt, 'Without one, it waits until it is full.'),
    ],
    review,
    verb: 'Open the tournament',
    act: (key) => change('POST', '/tournaments', wanted(), key),
    done: ({ id }) => go(`/operator/tournaments/${id}`),
  });
}
