/**
 * A JSON value that outlives a reload. It is read afresh each time, since other tabs may have changed it.
 *
 * @template T
 * @typedef {{ get: () => T | undefined, set: (value: T) => void, clear: () => void }} Slot
 */

const PREFIX = 'alfonso.';
const SEED = 'seed.';

/**
 * @param {string} name
 * @returns {Slot<any>}
 */
export function slot(name, storage = localStorage) {
  const key = PREFIX + name;
  return {
    get: () => JSON.parse(storage.getItem(key) ?? 'null') ?? undefined,
    set: (value) => storage.setItem(key, JSON.stringify(value)),
    clear: () => storage.removeItem(key),
  };
}

/** The player's seeds, each with what was kept of its game, by their commitments. */
export const pledges = {
  get: (/** @type {string} */ commitment) => slot(SEED + commitment).get(),
  set: (/** @type {string} */ commitment, /** @type {object} */ pledge) => slot(SEED + commitment).set(pledge),
  delete: (/** @type {string} */ commitment) => slot(SEED + commitment).clear(),
  /** @returns {[string, any][]} */
  entries: () =>
    Object.keys(localStorage)
      .filter((key) => key.startsWith(PREFIX + SEED))
      .map((key) => key.slice((PREFIX + SEED).length))
      .map((commitment) => [commitment, pledges.get(commitment)]),
};
