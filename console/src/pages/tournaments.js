/** @import { Tournament } from '../types.js' */
import { money, titleOf } from '../api/catalogue.js';
import { get } from '../api/http.js';
import { el } from '../ui/dom.js';
import { when } from '../ui/text.js';
import { linkButton, page, paged, table } from '../ui/widgets.js';

export const FORMATS = { knockout: 'Knockout', swiss: 'Swiss' };

export async function tournamentsPage() {
  const list = await paged(
    (cursor) => get('/tournaments', { cursor, limit: 20 }),
    (tournaments) => tournamentList(tournaments, '#/tournaments'),
  );
  return page('Tournaments', el('section', { class: 'panel' }, list));
}

/** @param {Tournament} tournament */
export function tellStatus({ status, startsAt }) {
  if (status === 'open') return startsAt ? `Open until ${when(startsAt)}` : 'Open until it is full';
  return { running: 'Being played', finished: 'Finished', cancelled: 'Cancelled' }[status];
}

/**
 * @param {Tournament[]} tournaments
 * @param {string} address that of a tournament's page, less its id
 */
export const tournamentList = (tournaments, address) =>
  table(
    tournaments,
    [
      { title: 'Tournament', cell: ({ name }) => el('bdi', { class: 'name' }, name) },
      { title: 'Game', cell: ({ rules, format }) => `${titleOf(rules)}, ${FORMATS[format]}` },
      { title: 'Fee', numeric: true, cell: ({ fee, currency }) => money(fee, currency) },
      { title: 'Entrants', numeric: true, cell: ({ entrants, size }) => `${entrants} of ${size}` },
      { title: 'State', cell: tellStatus },
      { title: '', cell: ({ id }) => linkButton(`${address}/${id}`, 'See it') },
    ],
    'There is no tournament yet.',
  );
