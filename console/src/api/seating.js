// The ways into a game. Each makes the visitor a guest if need be, and commits to a new seed.

/** @import { Offer, Table, Ticket } from '../types.js' */
import { pledge } from '../fair/seeds.js';
import { go } from '../ui/navigation.js';
import { notify } from '../ui/notices.js';
import { rulesOf } from './catalogue.js';
import { client, get, heeding, isProblem, post } from './http.js';
import { adoptStored, become, lapsed, me } from './session.js';

/** Nobody waits for someone who plays the house, so there is time to read the rules. */
const HOUSE_TURN_SECONDS = 300;

/** A quicker answer needs no word. */
const SLOW_MS = 3000;

/** What the visitor will be called on becoming a guest. */
export const newcomer = { name: `Guest ${1000 + Math.floor(Math.random() * 9000)}` };

/** A guest's token is the only way to their money, so nobody takes the place of one who is signed in. */
export async function joinAsGuest() {
  const { player, token } = await post('/guests', { name: newcomer.name });
  adoptStored();
  if (!me()) become({ id: player.id, name: player.name, token });
}

/** @param {string} token */
export async function joinWithToken(token) {
  const { player: id } = await get('/me', {}, token);
  if (!id) throw new Error("That is a key for the staff's pages, and not a player's token.");
  const { name } = await get(`/players/${id}`, {}, token);
  adoptStored();
  if ((me()?.id ?? id) !== id) throw new Error('Somebody else is signed in here. Sign out first, on the account page.');
  become({ id, name, token });
}

/** @param {Offer & { turnSeconds?: number }} offer */
export function playTheHouse(offer) {
  const size = offer.size ?? rulesOf(offer.rules).seats.usual;
  return openTable({ turnSeconds: HOUSE_TURN_SECONDS, ...offer, bots: size - 1 });
}

/** @param {Offer & { bots: number, turnSeconds?: number, invite?: string[], expiresInSeconds?: number }} plan */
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

/**
 * @param {string} id
 * @param {boolean} withSeeds
 */
export async function enterTournament(id, withSeeds) {
  await requirePlayer();
  await (withSeeds ? heeding(me()?.token, () => client().seeds.enter(id)) : post(`/tournaments/${id}/entries`));
}

/** @param {Table} table */
export const pathOf = ({ id, status }) => (status === 'started' ? `/games/${id}?opening` : `/tables/${id}`);

/**
 * @param {string} path
 * @param {object} body
 */
async function enter(path, body) {
  await requirePlayer();
  const slow = setTimeout(() => notify('Still trying to seat you. Close this tab to stop trying.'), SLOW_MS);
  return pledge((commitment) => post(path, { ...body, commitment })).finally(() => clearTimeout(slow));
}

async function requirePlayer() {
  adoptStored();
  if (me()) return;
  if (lapsed.get() !== undefined) {
    go('/join');
    throw new Error('Your sign-in has run out. Please sign in again first.');
  }
  await joinAsGuest().catch((failure) => {
    if (!isProblem(failure, 'forbidden')) throw failure;
    go('/join');
    throw new Error('There is no play for guests here. Please sign in first.');
  });
}
