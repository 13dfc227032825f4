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

/** @param {string} instant */
export const inUtc = (instant) => new Date(instant).toISOString().slice(0, 19).replace('T', ' ');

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
 * What {@link parseAmount} reads back as the same amount.
 *
 * @param {number | undefined} minorUnits
 * @param {Pick<Currency, 'decimals'>} currency
 */
export const typeAmount = (minorUnits, currency) =>
  minorUnits === undefined ? '' : formatAmount(minorUnits, currency).replaceAll(',', '');

/**
 * Takes a point or a comma before the decimals. "1,000" is refused rather than guessed at, since it is one to some
 * people and a thousand to others. So is "1.000", unless the currency has that many decimals.
 *
 * @param {string} typed
 * @param {Pick<Currency, 'code' | 'decimals'>} currency
 */
export function parseAmount(typed, { code, decimals }) {
  const [, whole, mark, fraction = ''] = /^(\d*)(?:([.,])(\d*))?$/.exec(typed.trim()) ?? [];
  const ambiguous = fraction.length === 3 && (mark === ',' || decimals < 3);
  if (whole === undefined || !/\d/.test(typed) || ambiguous || /[1-9]/.test(fraction.slice(decimals))) {
    const form =
      decimals === 0
        ? 'a whole number, with no commas'
        : `a number with at most ${count(decimals, 'decimal')}, and no mark between the thousands`;
    throw new Error(`An amount of ${code} must be ${form}.`);
  }
  const minorUnits = Number(whole + fraction.slice(0, decimals).padEnd(decimals, '0'));
  if (!Number.isSafeInteger(minorUnits)) throw new Error(`That amount of ${code} is too large.`);
  return minorUnits;
}
