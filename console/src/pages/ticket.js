/** @import { Ticket, Visit } from '../types.js' */
import { money, rulesOf } from '../api/catalogue.js';
import { client, get, remove } from '../api/http.js';
import { onNews } from '../api/news.js';
import { boardFor } from '../boards/index.js';
import { el, fill } from '../ui/dom.js';
import { forward } from '../ui/navigation.js';
import { every, oneAtATime } from '../ui/timing.js';
import { aside, button, linkButton, page } from '../ui/widgets.js';

const REFRESH_MS = 1500;

/** @param {Visit} visit */
export async function ticketPage({ id, signal }) {
  /** @type {Ticket} */
  const ticket = await get(`/tickets/${id}`);
  const { rules, buyIn, currency, botsAfterSeconds } = ticket;
  const state = el(
    'div',
    { role: 'status' },
    el('p', { class: 'lead searching' }, `Looking for players at ${rulesOf(rules).title}`),
    aside([
      `Your buy-in of ${money(buyIn, currency)} is held. `,
      botsAfterSeconds !== undefined && `After ${botsAfterSeconds} seconds the house takes the empty seats.`,
    ]),
    button('Stop looking', () => remove(`/tickets/${id}`).then(show)),
  );

  /** @param {Ticket} latest */
  function show({ status, game }) {
    if (signal.aborted || status === 'waiting') return;
    if (game) {
      client().seeds.noteMatch(id, game);
      forward(`/games/${game}?opening`);
    } else if (state.querySelector('.searching')) {
      const why = status === 'expired' ? 'Nobody came in time' : 'You stopped looking';
      fill(
        state,
        el('p', { class: 'lead' }, `${why}, and your buy-in is free again.`),
        linkButton('#/', 'To the lobby'),
      );
    }
  }

  show(ticket);
  const refresh = oneAtATime(() => get(`/tickets/${id}`).then(show).catch(console.warn));
  every(REFRESH_MS, signal, refresh);
  onNews(['matched'], refresh, signal);
  return page(
    'Finding a match',
    el('section', { class: 'panel waiting' }, el('div', { class: 'cover' }, boardFor(rules).cover()), state),
  );
}
