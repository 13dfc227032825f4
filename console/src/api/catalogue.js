// The games and currencies on offer, which are fetched once.

/** @import { Call } from './http.js' */
/** @import { Currency, Options, Rules } from '../types.js' */
import { count, formatAmount } from '../ui/text.js';
import { send } from './http.js';

export const PLAY_MONEY = 'MRV';

/** What a tournament's games are played for. */
export const CHIPS = 'chips';

/** @type {{ games: Rules[], currencies: Currency[] }} */
export const catalogue = { games: [], currencies: [] };

/**
 * The two lists come from different services, and each is kept even if the other fails.
 *
 * @param {Call} [call]
 */
export async function loadCatalogue(call) {
  /** @type {(list: 'games' | 'currencies', path: string) => Promise<void>} */
  const load = async (list, path) => {
    if (catalogue[list].length === 0) catalogue[list] = JSON.parse(await send('GET', path, call)).items;
  };
  const loads = [load('games', '/rules'), load('currencies', '/currencies')];
  await Promise.allSettled(loads);
  await Promise.all(loads);
}

/** @param {string} id */
export const titleOf = (id) => catalogue.games.find((game) => game.id === id)?.title ?? id;

/** @param {string} id */
export function rulesOf(id) {
  const rules = catalogue.games.find((game) => game.id === id);
  if (!rules) throw new Error(`There is no game called "${id}".`);
  return rules;
}

/**
 * @param {string} code one that is no longer on offer is shown in its minor units
 * @returns {Currency}
 */
export const currencyOf = (code) =>
  catalogue.currencies.find((currency) => currency.code === code) ?? { code, decimals: 0, bots: false };

/**
 * @param {number} minorUnits
 * @param {string} code
 */
export function money(minorUnits, code) {
  if (code === CHIPS) return count(minorUnits, 'chip');
  const known = catalogue.currencies.some((currency) => currency.code === code);
  return `${formatAmount(minorUnits, currencyOf(code))}\u00a0${known ? '' : 'minor units of '}${code}`;
}

/** @type {typeof money} */
export const signedMoney = (minorUnits, code) => `${minorUnits > 0 ? '+' : ''}${money(minorUnits, code)}`;

/** @param {{ options: Options, stake: number, buyIn: number, currency: string, rakeBps: number }} terms */
export const describeTerms = ({ options, stake, buyIn, currency, rakeBps }) =>
  [
    ...(currency === CHIPS
      ? ['for chips, which are worth nothing']
      : [`${money(stake, currency)} a stake`, `buy-in ${money(buyIn, currency)}`]),
    ...(rakeBps > 0 ? [`rake ${rakeBps / 100}% of winnings`] : []),
    ...Object.entries(options).map(([name, value]) => `${name}: ${describeOption(value)}`),
  ].join(' · ');

/** @param {Options[string]} value */
export const describeOption = (value) => (typeof value === 'boolean' ? (value ? 'yes' : 'no') : String(value));
