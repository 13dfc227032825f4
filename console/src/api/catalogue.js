// The games and currencies on offer, which are fetched once.

/** @import { Currency, Options, Rules } from '../types.js' */
import { formatAmount } from '../ui/text.js';
import { items } from './http.js';

export const PLAY_MONEY = 'MRV';

/** @type {{ games: Rules[], currencies: Currency[] }} */
export const catalogue = { games: [], currencies: [] };

export async function loadCatalogue() {
  if (catalogue.games.length > 0) return;
  [catalogue.games, catalogue.currencies] = await Promise.all([items('/rules'), items('/currencies')]);
}

/** @param {string} id */
export function rulesOf(id) {
  const rules = catalogue.games.find((game) => game.id === id);
  if (!rules) throw new Error(`There is no game called "${id}".`);
  return rules;
}

/** @param {string} code one that is no longer on offer is shown in its minor units */
export const currencyOf = (code) =>
  catalogue.currencies.find((currency) => currency.code === code) ?? { code, decimals: 0, bots: false };

/**
 * @param {number} minorUnits
 * @param {string} code
 */
export const money = (minorUnits, code) => `${formatAmount(minorUnits, currencyOf(code))}\u00a0${code}`;

/** @param {{ options: Options, stake: number, buyIn: number, currency: string, rakeBps: number }} terms */
export const describeTerms = ({ options, stake, buyIn, currency, rakeBps }) =>
  [
    `${money(stake, currency)} a stake`,
    `buy-in ${money(buyIn, currency)}`,
    ...(rakeBps > 0 ? [`rake ${rakeBps / 100}% of winnings`] : []),
    ...Object.entries(options).map(([name, value]) => `${name}: ${describeOption(value)}`),
  ].join(' · ');

/** @param {Options[string]} value */
export const describeOption = (value) => (typeof value === 'boolean' ? (value ? 'yes' : 'no') : String(value));
