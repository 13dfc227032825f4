// What a player can be offered: a currency that they have, and games and stakes that its terms allow.

/** @import { Schemas } from './client.js' */
/** @import { Balance, Offer } from '../types.js' */
import { currencyOf, money, PLAY_MONEY, rulesOf } from './catalogue.js';
import { get, items } from './http.js';
import { me } from './session.js';

const PLAY_STAKE = 10;

/** @typedef {Schemas['Terms'] & { currency: string, usualStake: number }} Terms */

/** Play money, unless the player has only other money. */
export async function usualCurrency() {
  const player = me();
  /** @type {Balance[]} */
  const balances = player ? await items(`/players/${player.id}/balances`) : [];
  const owned = balances.filter(({ available, held }) => available + held > 0).map(({ currency }) => currency);
  return owned.includes(PLAY_MONEY) ? PLAY_MONEY : (owned[0] ?? PLAY_MONEY);
}

/**
 * @param {string} currency
 * @returns {Promise<Terms>}
 */
export async function termsOf(currency) {
  const terms = await get(`/currencies/${currency}/terms`);
  const small = currency === PLAY_MONEY ? PLAY_STAKE : 10 ** Math.max(0, currencyOf(currency).decimals - 1);
  return { ...terms, currency, usualStake: Math.max(terms.minStake, Math.min(terms.maxStake, small)) };
}

/** @type {(terms: Terms, offer: Offer) => boolean} */
export function housePlays({ botRules }, { rules, currency, stake }) {
  const { bots, maxBotStake = Infinity } = currencyOf(currency);
  return bots && stake <= maxBotStake && botRules.includes(rules);
}

/**
 * The words on any button that spends money.
 *
 * @type {(deed: string, offer: Offer) => string}
 */
export const priced = (deed, { rules, currency, stake }) =>
  `${deed} for ${money(stake * rulesOf(rules).buyIn, currency)}`;
