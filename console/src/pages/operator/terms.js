/** @import { Currency } from '../../types.js' */
import { catalogue, money, titleOf } from '../../api/catalogue.js';
import { change, read } from '../../api/staff.js';
import { ask } from '../../ui/dialog.js';
import { el } from '../../ui/dom.js';
import { section } from '../../ui/section.js';
import { count, parseAmount, typeAmount } from '../../ui/text.js';
import { checkboxes, facts, field, page, row, warning } from '../../ui/widgets.js';
import { gameChoices } from './games.js';
import { action } from './parts.js';

/** @typedef {import('../../api/client.js').Schemas['Terms']} Terms */

/** @param {string[]} ids */
const games = (ids) => ids.map(titleOf).sort().join(', ') || 'none';

/** @param {number} number */
const seconds = (number) => count(number, 'second');

/** @type {Record<string, [label: string, tell: (value: any, code: string) => string]>} */
const MEMBERS = {
  paused: ['Play', (paused) => (paused ? 'paused' : 'open')],
  minStake: ['Lowest stake', money],
  maxStake: ['Highest stake', money],
  minTurnSeconds: ['Shortest turn', seconds],
  maxTurnSeconds: ['Longest turn', seconds],
  rules: ['Games on offer', games],
  botRules: ['The house plays', games],
};

/** @type {(code: string, before: Record<string, any>, after: Record<string, any>) => string[]} */
const changedMembers = (code, before, after) =>
  Object.keys(after).filter(
    (name) => MEMBERS[name] && MEMBERS[name][1](before[name], code) !== MEMBERS[name][1](after[name], code),
  );

/** @type {(code: string, before: Record<string, any>, after: Record<string, any>) => Record<string, string>} */
export const termsChanges = (code, before, after) =>
  Object.fromEntries(
    changedMembers(code, before, after).map((name) => {
      const [label, tell] = MEMBERS[name];
      return [label, `${tell(before[name], code)} → ${tell(after[name], code)}`];
    }),
  );

export const termsPage = () =>
  page(
    'Terms',
    el(
      'div',
      { class: 'columns' },
      catalogue.currencies.map((currency) => section(currency.code, () => termsOf(currency))),
    ),
  );

/** @param {Currency} currency */
async function termsOf(currency) {
  const { code } = currency;
  const terms = await read(`/currencies/${code}/terms`);
  const told = Object.entries(MEMBERS).map(([name, [label, tell]]) => [label, tell(terms[name], code)]);
  return [
    terms.paused && warning('Play is paused. Running games finish, and no new one begins.'),
    facts(Object.fromEntries(told)),
    row(
      action('floor', 'Change…', () => edit(currency, terms)),
      action('floor', terms.paused ? 'Resume play…' : 'Pause play…', () => pause(code, !terms.paused)),
    ),
  ];
}

/** @type {(code: string, paused: boolean) => void} */
const pause = (code, paused) =>
  ask({
    title: `${paused ? 'Pause' : 'Resume'} play for ${code}`,
    body: el(
      'p',
      {},
      paused
        ? 'No new table, seat, ticket or entry is accepted. Running games and tournaments finish.'
        : 'Tables, seats and tickets are accepted again.',
    ),
    verb: paused ? 'Pause play' : 'Resume play',
    act: (key) => change('PUT', `/currencies/${code}/terms`, { paused }, key),
    done: `Play for ${code} is ${paused ? 'paused' : 'open'}.`,
  });

/**
 * @param {Currency} currency
 * @param {Terms} terms
 */
function edit(currency, terms) {
  // With no boxes to tick, saving would take every game off offer.
  if (catalogue.games.length === 0) throw new Error('The list of games cannot be read.');
  const { code } = currency;
  const [minStake, maxStake] = [terms.minStake, terms.maxStake].map((stake) =>
    el('input', { value: typeAmount(stake, currency), required: true, inputmode: 'decimal' }),
  );
  const [minTurn, maxTurn] = [terms.minTurnSeconds, terms.maxTurnSeconds].map((value) =>
    el('input', { type: 'number', value, min: 1, required: true }),
  );
  const rules = checkboxes('Games on offer', gameChoices(), terms.rules);
  const botRules = checkboxes('The house plays', gameChoices(), terms.botRules);
  /** Only what differs is sent, so that a colleague's change to the rest stays. */
  const wanted = () => {
    const all = {
      minStake: parseAmount(minStake.value, currency),
      maxStake: parseAmount(maxStake.value, currency),
      minTurnSeconds: minTurn.valueAsNumber,
      maxTurnSeconds: maxTurn.valueAsNumber,
      rules: rules.ticked(),
      botRules: botRules.ticked(),
    };
    const changed = changedMembers(code, terms, all);
    if (changed.length === 0) throw new Error('Nothing has been changed.');
    return Object.fromEntries(Object.entries(all).filter(([name]) => changed.includes(name)));
  };
  ask({
    title: `Terms for ${code}`,
    body: [
      el('div', { class: 'fields' }, field('Lowest stake', minStake), field('Highest stake', maxStake)),
      el('div', { class: 'fields' }, field('Shortest turn, seconds', minTurn), field('Longest turn, seconds', maxTurn)),
      rules.element,
      botRules.element,
    ],
    review: () => facts(termsChanges(code, terms, wanted())),
    verb: 'Change the terms',
    act: (key) => change('PUT', `/currencies/${code}/terms`, wanted(), key),
    done: 'The terms are changed.',
  });
}
