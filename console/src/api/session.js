/** @import { Slot } from './store.js' */
import { slot } from './store.js';

/** @typedef {{ id: string, name: string, token: string }} Player */

/** @type {Slot<Player>} */
const stored = slot('player');

let current = stored.get();

/**
 * The name of a player whose token has been refused. Until they say so, no click makes them a new guest.
 *
 * @type {Slot<string>}
 */
export const lapsed = slot('lapsed');

/**
 * The key of whichever member of staff has signed in, which is forgotten with the tab.
 *
 * @type {Slot<string>}
 */
export const staffKey = slot('staff-key', sessionStorage);

/** Fires `change` when a player signs in or out in any tab, and `staff-refused` when the staff key stops working. */
export const session = new EventTarget();

export const me = () => current;

/** @param {Player | undefined} player */
export function become(player) {
  if (player) {
    lapsed.clear();
    stored.set(player);
  } else stored.clear();
  adoptStored();
}

/** A browser has one player at a time, whichever tab signed them in. */
export function adoptStored() {
  if (stored.get()?.token === current?.token) return;
  current = stored.get();
  session.dispatchEvent(new Event('change'));
}

addEventListener('storage', adoptStored);
addEventListener('pageshow', adoptStored);

export const bearer = () => current?.token ?? staffKey.get();

/** @param {string} token one that the server has refused */
export function forget(token) {
  if (token === staffKey.get()) {
    staffKey.clear();
    session.dispatchEvent(new Event('staff-refused'));
  }
  if (token === stored.get()?.token) {
    lapsed.set(current?.name ?? '');
    stored.clear();
  }
  adoptStored();
}
