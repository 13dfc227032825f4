// What several of the staff's pages are made of.

/** @import { Call } from '../../api/http.js' */
/** @import { Role } from '../../api/staff.js' */
/** @import { Seat, Transfer } from '../../types.js' */
/** @import { Child } from '../../ui/dom.js' */
/** @import { Column } from '../../ui/widgets.js' */
import { nameOf } from '../../api/names.js';
import { learnPlayers, may, read, readCsv } from '../../api/staff.js';
import { el } from '../../ui/dom.js';
import { count, inUtc } from '../../ui/text.js';
import { button, download, paged, table } from '../../ui/widgets.js';
import { KINDS } from '../../wallet/statement.js';

/**
 * A button that only those with the role are shown.
 *
 * @param {Role | 'operator'} role
 * @param {string} label
 * @param {() => unknown} work
 * @param {string} [subject] tells it from its like in other rows, so that it keeps the focus through a refresh
 */
export const action = (role, label, work, subject = '') =>
  may(role) && button(label, work, { 'data-key': label + subject });

/** @type {(path: string, label: Child) => HTMLElement} */
export const link = (path, label) => el('a', { href: `#/operator/${path}` }, label);

/** @param {string} [player] absent for the house */
export const playerLink = (player) =>
  player ? link(`players/${player}`, nameOf(player)) : el('span', { class: 'name bot' }, 'The house');

/** @param {string} id */
export const shortId = (id) => el('code', { title: id }, id.slice(0, 8));

/** @param {string} id */
export const transferLink = (id) => link(`search?q=${id}`, shortId(id));

/** @param {string} instant */
export const time = (instant) => el('time', { datetime: instant, title: 'UTC' }, inUtc(instant));

/** @param {string | undefined} words that somebody typed */
export const typed = (words) => words !== undefined && el('bdi', { class: 'typed' }, words);

/** @param {Child[]} parts one under another, and as one thing in a cell */
export const lines = (...parts) =>
  parts.some(Boolean) &&
  el(
    'div',
    {},
    parts.filter(Boolean).map((part) => el('div', {}, part)),
  );

/** @param {{ seats: Seat[] }} game */
export function seatLinks({ seats }) {
  const people = seats.filter(({ bot }) => !bot).map(({ player }) => playerLink(player));
  const all = people.length < seats.length ? [...people, count(seats.length - people.length, 'bot')] : people;
  return el(
    'span',
    {},
    all.map((one, index) => [index > 0 && ', ', one]),
  );
}

export const noteInput = () => el('input', { required: true, maxlength: 1000, autocomplete: 'off' });

/** @type {(name: string, path: string, query: Call['query']) => Promise<void>} */
export const saveCsv = async (name, path, query) => download(`${name}.csv`, await readCsv(path, query));

/**
 * @template T
 * @typedef {object} Listing
 * @property {Column<T>[]} columns
 * @property {string} ifEmpty
 * @property {(item: T) => { player?: string }[]} [mentions] the players whose names a row needs
 */

/**
 * @template T
 * @param {string} path
 * @param {Call['query']} query
 * @param {Listing<T>} listing
 */
export function pagedTable(path, query, { columns, ifEmpty, mentions = () => [] }) {
  const limit = Number(query?.limit ?? 25);
  const load = async (/** @type {string | undefined} */ cursor) => {
    const { items, next } = await read(path, { ...query, cursor, limit });
    await learnPlayers(items.flatMap(mentions));
    // A feed has a cursor even at its end.
    return { items, next: items.length === limit ? next : undefined };
  };
  return paged(load, (/** @type {T[]} */ items) => table(items, columns, ifEmpty));
}

/** @param {Pick<Transfer, 'kind' | 'game'>} transfer */
export const kindOf = ({ kind, game }) => (game ? link(`games/${game}`, KINDS[kind]) : (KINDS[kind] ?? kind));

/** @param {Pick<Transfer, 'reference' | 'note' | 'corrects'>} transfer */
export const remarksOn = ({ reference, note, corrects }) =>
  lines(typed(reference), typed(note), corrects && el('small', {}, 'Corrects ', transferLink(corrects)));
