/** @import { Table, Visit } from '../types.js' */
import { describeTerms, money, rulesOf } from '../api/catalogue.js';
import { get, remove } from '../api/http.js';
import { onNews, serverNow } from '../api/news.js';
import { awaitedAt, decline, learnEveryName } from '../api/invitations.js';
import { nameOf } from '../api/names.js';
import { pathOf, sitAt } from '../api/seating.js';
import { me } from '../api/session.js';
import { ornament, range } from '../art/shapes.js';
import { shield } from '../art/shields.js';
import { rulebook } from '../game/rulebook.js';
import { el, fill, say } from '../ui/dom.js';
import { forward, go } from '../ui/navigation.js';
import { notify } from '../ui/notices.js';
import { count, duration, when } from '../ui/text.js';
import { every, oneAtATime } from '../ui/timing.js';
import { aside, button, copy, field, form, linkButton, page, panel, row } from '../ui/widgets.js';
import { guestName } from './join.js';

const REFRESH_MS = 1500;

/**
 * A table while it fills. Its address is the invitation.
 *
 * @param {Visit} visit
 */
export async function tablePage({ id, signal }) {
  const seats = el('ol', { class: 'seats', 'aria-label': 'Seats' });
  const answers = el('p', { role: 'status' });
  const choices = el('div');
  let standing = '';

  /** @param {Table} table */
  async function show(table) {
    await learnEveryName([table]);
    if (signal.aborted) return;
    if (table.status === 'started') return forward(isSeated(table) ? pathOf(table) : `/games/${id}`);
    fill(
      seats,
      range(table.size).map((seat) => seatAt(table, seat)),
    );
    fill(answers, tellAnswers(table));
    // Drawn only when they change, so that a name is not disturbed while it is typed.
    const now = `${table.status} ${isSeated(table)}`;
    if (now !== standing) fill(choices, choicesAt(table, show));
    standing = now;
  }

  /** @type {Table} */
  const table = await get(`/tables/${id}`);
  await show(table);
  const refresh = oneAtATime(() => get(`/tables/${id}`).then(show).catch(console.warn));
  every(REFRESH_MS, signal, refresh);
  onNews(['matched'], refresh, signal);

  return page(
    `${table.rematchOf ? 'A rematch at' : 'A table of'} ${rulesOf(table.rules).title}`,
    aside(
      `${describeTerms(table)} · ${duration(table.turnSeconds)} a turn${table.invite ? ' · private: only those who are invited can see it' : ''}`,
    ),
    el(
      'div',
      { class: 'columns' },
      panel(count(table.size, 'seat'), seats, answers, choices),
      rulebook(table.rules, table.options, true),
    ),
  );
}

/** @param {Table} table */
const isSeated = ({ seats }) => seats.some(({ player }) => player === me()?.id);

/** @param {Table} table */
function tellAnswers(table) {
  const names = (/** @type {string[]} */ ids) => ids.map((id, index) => [index > 0 && ', ', nameOf(id)]);
  const awaited = table.status === 'open' ? awaitedAt(table) : [];
  return [
    awaited.length > 0 && say`Invited: ${names(awaited)}. `,
    table.declined && say`Declined: ${names(table.declined)}.`,
  ];
}

/** @type {(table: Table, seat: number) => Node} */
function seatAt({ seats }, seat) {
  const occupant = seats[seat] ? nameOf(seats[seat].player) : el('i', {}, 'Free');
  return el('li', { class: !seats[seat] && 'out' }, ornament('-17 -17 34 34', shield(seat)), el('div', {}, occupant));
}

/**
 * @param {Table} table
 * @param {(table: Table) => unknown} show
 */
function choicesAt(table, show) {
  const { id, status, creator, buyIn, currency, expiresAt } = table;
  if (status === 'cancelled') {
    const why =
      Date.parse(expiresAt) <= serverNow() ? 'Time ran out before this table was full' : 'This table was cancelled';
    return [el('p', {}, `${why}, and its buy-ins are free again.`), linkButton('#/', 'To the lobby')];
  }
  if (!isSeated(table)) {
    const sit = el('button', { class: 'primary' }, `Sit down for ${money(buyIn, currency)}`);
    const refuse =
      awaitedAt(table).includes(me()?.id ?? '') &&
      button('Decline', () => decline(table).then(() => away('You have declined.')));
    return form(() => sitAt(id).then(show), !me() && guestName(), row(sit, refuse));
  }
  const own = creator === me()?.id;
  const freed = `${own ? 'The table is cancelled' : 'You have left the table'}, and your ${money(buyIn, currency)} is free again.`;
  const leave = () => remove(own ? `/tables/${id}` : `/tables/${id}/seats/${me()?.id}`).then(() => away(freed));
  return [
    field('Send this link', el('input', { readonly: true, value: location.href })),
    row(
      button('Copy the link', () => copy(location.href), { class: 'primary' }),
      button(own ? 'Cancel the table' : 'Leave', leave),
    ),
    aside(`The game starts when every seat is taken. Keep the console open. The table waits until ${when(expiresAt)}.`),
  ];
}

/** @param {string} news */
function away(news) {
  notify(news);
  go('/');
}
