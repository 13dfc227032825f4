// Who can be asked to a table, and who has been.

/** @import { GameSummary, Table } from '../types.js' */
import { items, remove } from './http.js';
import { learnNames, plainNameOf } from './names.js';
import { me } from './session.js';

/** @typedef {{ player: string, name: string }} Acquaintance */

/**
 * The invitees who have neither sat down nor declined.
 *
 * @param {Table} table
 */
export const awaitedAt = ({ invite, reservedFor, declined = [], creator, seats }) =>
  (reservedFor ?? invite ?? []).filter(
    (id) => id !== creator && !declined.includes(id) && !seats.some(({ player }) => player === id),
  );

/** @type {(table: Table) => Promise<Table>} */
export const decline = ({ id }) => remove(`/tables/${id}/invitations/${me()?.id}`);

/** @param {Table[]} tables */
export const learnEveryName = (tables) =>
  learnNames(
    tables.map(({ seats, creator, invite, reservedFor }) => ({
      seats: [...seats, ...[creator ?? [], reservedFor ?? invite ?? []].flat().map((player) => ({ player }))],
    })),
  );

/**
 * Recent opponents and the game's leaders. Only staff may search all players.
 *
 * @param {string} rules
 * @returns {Promise<Acquaintance[]>}
 */
export async function acquaintances(rules) {
  const self = me()?.id;
  /** @type {[GameSummary[], { player: string }[]]} */
  const [games, leaders] = await Promise.all([
    self ? items('/games', { player: self }) : [],
    items(`/leaderboards/${rules}`),
  ]);
  const people = [...games.flatMap(({ seats }) => seats.filter(({ bot }) => !bot)), ...leaders];
  await learnNames([{ seats: people }]);
  const ids = new Set(people.map(({ player }) => player).filter((id) => id !== self));
  return [...ids].map((player) => ({ player, name: plainNameOf(player) }));
}

/**
 * The ids for names or ids with commas between them. Anybody may take any name, so an id wins, and a shared name is refused.
 *
 * @param {string} typed
 * @param {Acquaintance[]} known
 */
export async function idsIn(typed, known) {
  const ids = typed.split(',').flatMap((part) => {
    const entry = part.trim();
    if (known.some(({ player }) => player === entry)) return [entry];
    const named = known.filter(({ name }) => name.localeCompare(entry, undefined, { sensitivity: 'base' }) === 0);
    if (named.length > 1) throw new Error(`Several players are called ${entry}. Pick one from the list.`);
    return named.length === 1 ? [named[0].player] : entry.split(/\s+/).filter(Boolean);
  });
  const possible = ids.filter((id) => /^[\w.-]{1,64}$/.test(id));
  const found = possible.length > 0 ? await items('/names', { players: possible.join() }) : [];
  const stranger = ids.find((id) => !found.some(({ player }) => player === id));
  if (stranger) {
    throw new Error(
      `You know no player called ${stranger}. Ask for their player id, or open a table and send its link.`,
    );
  }
  return ids;
}
