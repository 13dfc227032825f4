import { money } from '../../api/catalogue.js';
import { nameOf } from '../../api/names.js';
import { change } from '../../api/staff.js';
import { ask } from '../../ui/dialog.js';
import { el } from '../../ui/dom.js';
import { section } from '../../ui/section.js';
import { duration } from '../../ui/text.js';
import { aside, facts, field, page } from '../../ui/widgets.js';
import { action, lines, link, noteInput, pagedTable, playerLink, shortId } from './parts.js';

/**
 * @typedef {object} Hold
 * @property {string} id
 * @property {string} [player] absent for the house
 * @property {string} currency
 * @property {number} amount
 * @property {number} ageSeconds
 * @property {string} subject the table or ticket that it was placed for
 * @property {string} [game] the game that has taken it
 * @property {string} [objection] why that game cannot be paid
 */

export const holdsPage = () =>
  page(
    'Holds',
    section('Open holds, oldest first', () => holdTable()),
  );

/** @param {Hold} hold */
const purpose = ({ game, subject, objection }) =>
  game
    ? lines(link(`games/${game}`, ['Game ', shortId(game)]), objection && el('b', { class: 'bad' }, objection))
    : lines(['Table or ticket ', shortId(subject)]);

/** @param {string} [owner] without one, everybody's */
export const holdTable = (owner) =>
  pagedTable(
    '/holds',
    { player: owner },
    {
      mentions: (/** @type {Hold} */ hold) => [hold],
      columns: [
        ...(owner ? [] : [{ title: 'Whose', cell: (/** @type {Hold} */ { player }) => playerLink(player) }]),
        { title: 'For', cell: purpose },
        { title: 'Age', numeric: true, cell: ({ ageSeconds }) => duration(ageSeconds) },
        { title: 'Amount', numeric: true, cell: ({ amount, currency }) => money(amount, currency) },
        {
          title: '',
          cell: (hold) => (!hold.game || hold.objection) && action('cashier', 'Release…', () => release(hold), hold.id),
        },
      ],
      ifEmpty: 'No buy-in is held.',
    },
  );

/** @param {Hold} hold */
function release({ id, player, amount, currency, subject }) {
  const note = noteInput();
  ask({
    title: 'Release the hold',
    body: [
      el('p', { class: 'sum' }, money(amount, currency)),
      facts({ 'Goes back to': player ? nameOf(player) : 'The house', 'Held for': el('code', {}, subject) }),
      aside('No game can start with this buy-in afterwards.'),
      field('Note', note),
    ],
    verb: 'Release',
    act: (key) => change('POST', `/holds/${id}/release`, { note: note.value }, key),
    done: 'The buy-in is free again.',
  });
}
