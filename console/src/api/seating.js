// The ways into a game. Each makes the visitor a guest if need be, and commits to a new seed.

/** @import { Offer, Table, Ticket } from '../types.js' */
import { pledge } from '../fair/seeds.js';
import { go } from '../ui/navigation.js';
import { when } from '../ui/text.js';
import { money, rulesOf } from './catalogue.js';
import { get, isProblem, post, Problem } from './http.js';
import { become, me } from './session.js';

/** Nobody waits for someone who plays the house, so there is time to read the rules. */
const HOUSE_TURN_SECONDS = 300;

/** What the visitor will be called on becoming a guest. */
export const newcomer = { name: `Guest ${1000 + Math.floor(Math.random() * 9000)}` };

export async function joinAsGuest() {
  const { player, token } = await post('/guests', { name: newcomer.name });
  become({ id: player.id, name: player.name, token });
}

/** @param {string} token */
export async function joinWithToken(token) {
  const { player: id } = await get('/me', {}, token);
  if (!id) throw new Error("That is a key for the staff's pages, and not a player's token.");
  become({ id, name: (await get(`/players/${id}`, {}, token)).name, token });
}

/** @param {Offer & { turnSeconds?: number }} offer */
export function playTheHouse(offer) {
  const size = offer.size ?? rulesOf(offer.rules).seats.usual;
  return openTable({ turnSeconds: HOUSE_TURN_SECONDS, ...offer, bots: size - 1 });
}

/** @param {Offer & { bots: number, turnSeconds?: number, invite?: string[] }} plan */
export async function openTable(plan) {
  go(pathOf(await enter('/tables', plan)));
}

/** @param {string} id */
export const sitAt = (id) => /** @type {Promise<Table>} */ (enter(`/tables/${id}/seats`, {}));

/** @param {string} game */
export async function askForRematch(game) {
  go(pathOf(await enter(`/games/${game}/rematch`, {})));
}

/** @param {Offer & { turnSeconds?: number, botsAfterSeconds?: number }} offer */
export async function findMatch(offer) {
  /** @type {Ticket} */
  const ticket = await enter('/tickets', offer);
  go(`/tickets/${ticket.id}`);
}

/** @param {Table} table */
export const pathOf = ({ id, status }) => (status === 'started' ? `/games/${id}?opening` : `/tables/${id}`);

/**
 * @param {string} path
 * @param {object} body
 */
async function enter(path, body) {
  if (!me()) {
    await joinAsGuest().catch((failure) => {
      if (isProblem(failure, 'forbidden')) go('/join');
      throw failure;
    });
  }
  return pledge((commitment) => post(path, { ...body, commitment })).catch((failure) => {
    throw failure instanceof Problem ? toThePlayer(failure) : failure;
  });
}

/**
 * The API words a limit or an exclusion for the operator's systems, with ids and times in UTC.
 *
 * @param {Problem} refusal
 */
function toThePlayer(refusal) {
  if (refusal.code === 'excluded') {
    const [, until] = / until (\S+Z)$/.exec(refusal.message) ?? [];
    return new Error(
      `You are excluded from play${until ? ` until ${when(until)}` : ''}. Your money can still be paid out.`,
    );
  }
  const [, window] = /loss limit .* a (day|week|month)$/.exec(refusal.message) ?? [];
  const { currency, amount = 0, available = 0, limit = 0 } = refusal.amounts;
  if (refusal.code !== 'limit-reached' || !window || !currency) return refusal;
  return new Error(
    `A buy-in of ${money(amount, currency)} could take you past your loss limit of ${money(limit, currency)} a ${window}. ` +
      `You have ${money(available, currency)} of it left.`,
  );
}
