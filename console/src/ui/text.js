/** @import { Currency } from '../types.js' */

/**
 * @param {number} number
 * @param {string} noun
 */
export const count = (number, noun) => `${number.toLocaleString('en')} ${noun}${number === 1 ? '' : 's'}`;

/** @param {string} text */
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @param {(string | number)[]} items */
export const listed = (items) => new Intl.ListFormat('en-GB').format(items.map(String));

/** @param {string} instant */
export const when = (instant) =>
  new Date(instant).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });

/** @param {number} seconds */
export function duration(seconds) {
  if (seconds >= 3600) return `${Math.floor(seconds / 3600)} h ${Math.floor(seconds / 60) % 60} min`;
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

/**
 * Works on the digits, since dividing would round the largest balances.
 *
 * @param {number} minorUnits
 * @param {Pick<Currency, 'decimals'>} currency
 */
export function formatAmount(minorUnits, { decimals }) {
  const digits = String(Math.abs(minorUnits)).padStart(decimals + 1, '0');
  const point = digits.length - decimals;
  const whole = BigInt(digits.slice(0, point)).toLocaleString('en');
  return `${minorUnits < 0 ? '−' : ''}${whole}${decimals > 0 ? '.' : ''}${digits.slice(point)}`;
}

/**
 * A comma is refused rather than guessed at: "1,000" is one to some people and a thousand to others.
 *
 * @param {string} typed
 * @param {Pick<Currency, 'code' | 'decimals'>} currency
 */
export function parseAmount(typed, { code, decimals }) {
  const [, whole, fraction = ''] = /^(\d*)(?:\.(\d*?)0*)?$/.exec(typed.trim()) ?? [];
  if (whole === undefined || !/\d/.test(typed) || fraction.length > decimals) {
    const form =
      decimals === 0 ? 'a whole number' : `a number with at most ${count(decimals, 'decimal')} after a point`;
    throw new Error(`An amount of ${code} must be ${form}, with no commas.`);
  }
  return Number(whole + fraction.padEnd(decimals, '0'));
}
