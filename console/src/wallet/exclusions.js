/** @import { Child } from '../ui/dom.js' */
/** @import { Owner } from './limits.js' */
import { send } from '../api/http.js';
import { ask } from '../ui/dialog.js';
import { el, say } from '../ui/dom.js';
import { notify } from '../ui/notices.js';
import { DAY_MS } from '../ui/timing.js';
import { field, select, warning } from '../ui/widgets.js';
import { timeFor } from './limits.js';

/** @typedef {{ since: string, until?: string }} Exclusion */

/** @type {[days: number | string, label: string][]} */
const PERIODS = [
  [1, '24 hours'],
  [7, '7 days'],
  [30, '30 days'],
  [183, '6 months'],
  [366, '1 year'],
  [1827, '5 years'],
  ['', 'For good'],
];

/** @type {(owner: Owner, until?: string) => string} */
const howLong = (owner, until) => (until ? `until ${timeFor(owner, until)}` : 'for good');

/** @type {(owner: Owner) => Promise<Exclusion[]>} the longest first */
export const exclusionsOf = async ({ player, call }) =>
  JSON.parse(await send('GET', `/players/${player}/exclusions`, call)).items;

/** @param {Exclusion} exclusion */
export const isInForce = ({ until }) => !until || Date.parse(until) > Date.now();

/** @param {Owner} owner */
export async function exclusionNotice(owner) {
  const exclusion = (await exclusionsOf(owner)).find(isInForce);
  const who = owner.side === 'player' ? 'You are' : 'This player is';
  return exclusion && warning(`${who} excluded from play and deposits ${howLong(owner, exclusion.until)}.`);
}

/**
 * @param {Owner} owner
 * @param {Child} [who] the player's name, where staff do it
 */
export function exclude(owner, who = 'You') {
  const days = select(PERIODS);
  /** @type {string | undefined} */
  let until;
  ask({
    title: owner.side === 'player' ? 'Exclude yourself' : 'Exclude the player',
    body: [
      el(
        'p',
        {},
        'An exclusion stops play and deposits in every currency. Running games finish, and money can still be paid out.',
      ),
      field('For how long', days),
    ],
    review: () => {
      until = days.value ? new Date(Date.now() + Number(days.value) * DAY_MS).toISOString() : undefined;
      return [
        el('p', { class: 'lead' }, say`${who} will be shut out ${el('b', {}, howLong(owner, until))}.`),
        warning('Nobody can undo this or cut it short, not even the operator.'),
        el('label', {}, el('input', { type: 'checkbox', required: true }), ' I understand that this cannot be undone'),
      ];
    },
    verb: owner.side === 'player' ? 'Exclude me' : 'Exclude',
    act: (idempotencyKey) =>
      send('POST', `/players/${owner.player}/exclusions`, { ...owner.call, idempotencyKey, body: { until } }),
    // A longer exclusion that was already in force stays, and is the answer.
    done: (answer) => notify(`Excluded ${howLong(owner, JSON.parse(answer).until)}.`),
  });
}
