/** @import { Slot } from './store.js' */
import { slot } from './store.js';

/** @typedef {{ id: string, name: string, token: string }} Player */

/** @type {Slot<Player>} */
const stored = slot('player');

/** Whoever this tab acts for. Another tab's signing in takes effect here at the next reload. */
let current = stored.get();

/**
 * The key of whichever member of staff has signed in, which is forgotten with the tab.
 *
 * @type {Slot<string>}
 */
export const staffKey = slot('staff-key', sessionStorage);

/** Fires `change` when a player signs in or out, and `staff-refused` when the staff key stops working. */
export const session = new EventTarget();

export const me = () => current;

/** @param {Player | undefined} player */
export function become(player) {
  current = player;
  if (player) stored.set(player);
  else stored.clear();
  session.dispatchEvent(new Event('change'));
}

export const bearer = () => current?.token ?? staffKey.get();

/** @param {string} token one that the server has refused */
export function forget(token) {
  if (token === staffKey.get()) {
    staffKey.clear();
    session.dispatchEvent(new Event('staff-refused'));
  }
  if (token === current?.token) become(undefined);
}
