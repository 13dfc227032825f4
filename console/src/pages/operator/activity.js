/** @import { Call } from '../../api/http.js' */
/** @import { Visit } from '../../types.js' */
import { money, signedMoney } from '../../api/catalogue.js';
import { asName } from '../../api/names.js';
import { readAll } from '../../api/staff.js';
import { el, say } from '../../ui/dom.js';
import { section } from '../../ui/section.js';
import { capital, inUtc } from '../../ui/text.js';
import { field, page, select } from '../../ui/widgets.js';
import { limitAmount, limitName } from '../../wallet/limits.js';
import { pageFilters } from './filters.js';
import { lines, link, pagedTable, playerLink, shortId, time, transferLink, typed } from './parts.js';
import { termsChanges } from './terms.js';

/**
 * @typedef {object} Line
 * @property {string} at
 * @property {string} staff
 * @property {string} [staffName]
 * @property {string} action such as `player.renamed`
 * @property {string} target
 * @property {string} [note]
 * @property {any} [before] its members depend on `action`
 * @property {any} [after]
 */

/** @param {Visit} visit */
export function activityPage({ query }) {
  const chosen = query.get('staff') ?? '';
  const member = select(
    [
      ['', 'Anyone'],
      ['operator', 'The operator'],
    ],
    chosen,
    { name: 'staff' },
  );
  // A member who has left is in no list, and is reached by the link on any of their lines.
  const linked = member.value === chosen ? undefined : member.appendChild(new Option('One member', chosen, true, true));
  readAll('/staff').then((members) => {
    for (const { id, name } of members) {
      if (linked && id === chosen) linked.text = name;
      else member.append(new Option(name, id));
    }
  }, console.warn);
  const filters = pageFilters('activity', field('Member', member));
  return page(
    'Activity',
    filters,
    section('Newest first', () => activity({ staff: member.value }), { filters }),
  );
}

/** @param {Call['query']} query */
export const activity = (query) =>
  pagedTable(
    '/activity',
    { ...query, order: 'newest' },
    {
      mentions: (/** @type {Line} */ line) => (isAboutPlayer(line) ? [{ player: line.target }] : []),
      columns: [
        { title: 'When (UTC)', cell: ({ at }) => time(at) },
        {
          title: 'Who',
          cell: ({ staff, staffName }) => link(`activity?staff=${staff}`, asName(staffName ?? capital(staff))),
        },
        { title: 'What', cell: ({ action }) => capital(action.replace('.', ' ')) },
        ...(query?.target ? [] : [{ title: 'Concerns', cell: subject }]),
        { title: 'Details', cell: (line) => lines(...details(line), typed(line.note)) },
      ],
      ifEmpty: 'Staff have changed nothing here.',
    },
  );

/** @param {Line} line the house and the rake are named with a colon, which no player's id has */
const isAboutPlayer = ({ action, target }) => /^(player|tokens?|money|hold)\./.test(action) && !target.includes(':');

/** @param {Line} line */
function subject(line) {
  const { action, target } = line;
  if (isAboutPlayer(line)) return playerLink(target);
  if (action.startsWith('game.')) return link(`games/${target}`, shortId(target));
  if (/^(tournament|entry)\./.test(action)) return link(`tournaments/${target}`, shortId(target));
  if (action.startsWith('webhook.')) return link(`webhooks/${target}`, shortId(target));
  return target.includes(':') ? capital(target.replace(':', ' ')) : shortId(target);
}

/** @param {Line} line */
function details({ action, target, before, after }) {
  if (after?.transfer) {
    const amount = (action === 'money.adjusted' ? signedMoney : money)(after.amount, after.currency);
    return [say`${el('b', {}, amount)} ${transferLink(after.transfer)}`, typed(after.reference)];
  }
  if (action === 'player.excluded') return [after.until ? `Until ${inUtc(after.until)}` : 'For good'];
  if (action === 'player.limited') {
    /** @type {string[]} */
    const set = after.limits
      .filter((/** @type {{ staff?: number }} */ limit) => limit.staff !== undefined)
      .map((/** @type {any} */ limit) => `${limitName(limit)}: ${limitAmount(limit.staff, after.currency)}`);
    return set.length > 0 ? set : [`No limit by staff in ${after.currency}`];
  }
  const named =
    action === 'terms.changed' ? termsChanges(target.split(':')[1], before, after) : (after ?? before ?? {});
  if (action === 'table.opened') return [`${after.rules}, ${money(after.stake, after.currency)} a stake`];
  if (action === 'tournament.opened') return [typed(after.name), `A fee of ${money(after.fee, after.currency)}`];
  return Object.entries(named).map(([name, value]) =>
    typed(
      `${capital(name)}: ${typeof value === 'object' && !Array.isArray(value) ? JSON.stringify(value) : [value].flat().join(', ')}`,
    ),
  );
}
