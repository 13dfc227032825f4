/**
 * A JSON value that outlives a reload. It is read afresh each time, since other tabs may have changed it.
 *
 * @template T
 * @typedef {{ get: () => T | undefined, set: (value: T) => void, clear: () => void }} Slot
 */

const PREFIX = 'alfonso.';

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

/** @param {string} start what their names begin with */
export const slots = (start) =>
  Object.keys(localStorage)
    .filter((key) => key.startsWith(PREFIX + start))
    .map((key) => slot(key.slice(PREFIX.length)));
