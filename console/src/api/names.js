/** @import { Call } from './http.js' */
/** @import { Seat } from '../types.js' */
import { el } from '../ui/dom.js';
import { send } from './http.js';

const BOT_PREFIX = 'house:';
const IDS_IN_A_CALL = 50;

/** @type {Map<string, string>} */
const names = new Map();

/**
 * Logs and games hold ids alone. This looks up the names that {@link nameOf} is about to need.
 *
 * @param {{ seats: Seat[] }[]} gatherings
 * @param {Call} [call]
 */
export async function learnNames(gatherings, call) {
  const seated = new Set(gatherings.flatMap(({ seats }) => seats.map((seat) => seat.player)));
  const unknown = [...seated].filter((id) => !names.has(id) && !id.startsWith(BOT_PREFIX));
  while (unknown.length > 0) {
    const query = { players: unknown.splice(0, IDS_IN_A_CALL).join(',') };
    const found = JSON.parse(await send('GET', '/names', { ...call, query }));
    for (const { player, name } of found.items) names.set(player, name);
  }
}

/**
 * A guest who has sat only at private tables has no name that another guest may see.
 *
 * @param {string} player
 */
export const plainNameOf = (player) => names.get(player) ?? player.replace(/^guest-(\w{8})-[\w-]{27}$/, 'Guest $1');

export const forgetNames = () => names.clear();

/**
 * `bdi` keeps a right-to-left name from reordering the sentence around it.
 *
 * @param {string} name
 */
export const asName = (name) => el('bdi', { class: 'name' }, name);

/** @param {string} player */
export const nameOf = (player) =>
  player.startsWith(BOT_PREFIX)
    ? el('span', { class: 'name bot' }, `House\u00a0${player.slice(BOT_PREFIX.length)}`)
    : asName(plainNameOf(player));
