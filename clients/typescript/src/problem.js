/** @import { Schemas } from './types.js' */

/** @typedef {Schemas['ProblemCode'] | 'unreachable'} Code */

const PASSING = [
  'unreachable',
  'request-timeout',
  'rate-limited',
  'unavailable',
  'outcome-unknown',
  'request-in-flight',
];

/** @typedef {{ currency: string, amount: number, available: number, limit: number }} Amounts */

/** A refusal, with the API's stable `code`. With no answer at all, that is `unreachable`. */
export class Problem extends Error {
  /** @param {{ code: Code, detail: string, status?: number } & Partial<Amounts>} document */
  constructor({ code, detail, status = 0, currency, amount, available, limit }, retryAfterSeconds = 0) {
    super(detail);
    this.code = code;
    this.status = status;
    this.detail = detail;
    this.amounts = { currency, amount, available, limit };
    this.retryAfterSeconds = retryAfterSeconds;
  }

  /** @param {Response} response one that is no success. It throws if that is not the gateway's own */
  static async in(response) {
    return new Problem(await response.json(), Number(response.headers.get('Retry-After')));
  }

  static unreachable = () => new Problem({ code: 'unreachable', detail: 'The server cannot be reached.' });

  /** Whether the call is known to have been refused, so that asking again would change nothing. */
  isFinal() {
    return !PASSING.includes(this.code);
  }
}

/**
 * @param {unknown} failure
 * @param {Code[]} codes
 * @returns {failure is Problem}
 */
export const isProblem = (failure, ...codes) => failure instanceof Problem && codes.includes(failure.code);

/**
 * For `catch`: takes these refusals as no failure.
 *
 * @param {Code[]} codes
 */
export const unless =
  (...codes) =>
  (/** @type {unknown} */ failure) => {
    if (!isProblem(failure, ...codes)) throw failure;
    return undefined;
  };

/** What the server has shown cannot be right. */
export class FoulPlay extends Error {}
