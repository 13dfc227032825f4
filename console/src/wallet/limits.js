// Limits on deposits and losses. The player and staff each set their own, and the lower holds.

/** @import { Call } from '../api/http.js' */
/** @import { Currency } from '../types.js' */
import { catalogue, money } from '../api/catalogue.js';
import { send } from '../api/http.js';
import { ask } from '../ui/dialog.js';
import { el } from '../ui/dom.js';
import { capital, inUtc, parseAmount, typeAmount, when } from '../ui/text.js';
import { aside, button, facts, field, table } from '../ui/widgets.js';

/** @typedef {{ player: string, call: Call, side: 'player' | 'staff' }} Owner whose limits, and who is looking */

/**
 * @typedef {object} Limit
 * @property {string} kind
 * @property {string} window
 * @property {number} limit the amount that holds now
 * @property {number} left
 * @property {number} [player]
 * @property {number} [staff]
 * @property {{ amount?: number, from: string }} [waiting] a looser amount of the player's; with none, the limit is to go
 */

const KINDS = ['deposit', 'loss'];

/** @type {Record<string, string>} */
const WINDOWS = { day: '24 hours', week: '7 days', month: '30 days' };

/** @type {(limit: { kind: string, window: string }) => string} */
export const limitName = ({ kind, window }) => `${capital(kind)} in ${WINDOWS[window]}`;

/** @type {(amount: number | undefined, code: string) => string} */
export const limitAmount = (amount, code) => (amount === undefined ? 'no limit' : money(amount, code));

/** @type {(owner: Owner, instant: string) => string} */
export const timeFor = ({ side }, instant) => (side === 'staff' ? `${inUtc(instant)} UTC` : when(instant));

/**
 * @param {Owner} owner
 * @param {boolean} mayChange
 */
export async function limitsOf(owner, mayChange) {
  if (catalogue.currencies.length === 0) throw new Error('The list of currencies cannot be read.');
  const parts = catalogue.currencies.map(async (currency) => {
    const path = `/players/${owner.player}/limits/${currency.code}`;
    const { limits } = JSON.parse(await send('GET', path, owner.call));
    const label = `Set limits in ${currency.code}…`;
    const edit = mayChange && button(label, () => changeLimits(owner, path, currency, limits), { 'data-key': label });
    const title = el('h3', {}, currency.code, limits.length === 0 && ': no limits');
    return [el('div', { class: 'heading' }, title, edit), limits.length > 0 && limitTable(owner, currency, limits)];
  });
  return Promise.all(parts);
}

/**
 * @param {Owner} owner
 * @param {Currency} currency
 * @param {Limit[]} limits
 */
function limitTable(owner, { code }, limits) {
  const own = (/** @type {Limit} */ { player, waiting }) =>
    el(
      'div',
      {},
      limitAmount(player, code),
      waiting && el('small', {}, `${capital(limitAmount(waiting.amount, code))} from ${timeFor(owner, waiting.from)}`),
    );
  const remainder = (/** @type {Limit} */ { left, limit }) =>
    el(
      'b',
      { class: left === 0 && 'bad' },
      money(left, code),
      el('meter', { max: limit, value: left, 'aria-hidden': 'true' }),
    );
  return table(
    limits,
    [
      { title: 'Limit', cell: limitName },
      { title: owner.side === 'player' ? 'Yours' : 'The player’s', numeric: true, cell: own },
      { title: 'Set by staff', numeric: true, cell: ({ staff }) => limitAmount(staff, code) },
      { title: 'Left', numeric: true, cell: remainder },
    ],
    '',
  );
}

/**
 * @param {Owner} owner
 * @param {string} path
 * @param {Currency} currency
 * @param {Limit[]} limits
 */
function changeLimits({ side, call }, path, currency, limits) {
  const slots = KINDS.flatMap((kind) =>
    Object.keys(WINDOWS).map((window) => {
      const limit = limits.find((one) => one.kind === kind && one.window === window);
      const present = limit?.[side];
      // Sending the present amount would withdraw a change that is waiting, so the form begins with that change.
      const asked = side === 'player' && limit?.waiting ? limit.waiting.amount : present;
      const input = el('input', {
        value: typeAmount(asked, currency),
        inputmode: 'decimal',
        autocomplete: 'off',
        placeholder: 'No limit',
        'aria-label': limitName({ kind, window }),
      });
      const wanted = () => (input.value.trim() ? parseAmount(input.value, currency) : undefined);
      return { kind, window, present, asked, input, wanted };
    }),
  );
  const ofKind = (/** @type {string} */ kind) => slots.filter((slot) => slot.kind === kind);
  const changed = () => slots.filter(({ asked, wanted }) => wanted() !== asked);

  /** @param {(typeof slots)[number]} slot */
  const effect = ({ present, wanted }) => {
    const waits = side === 'player' && (wanted() ?? Infinity) > (present ?? Infinity);
    return [el('b', {}, limitAmount(wanted(), currency.code)), waits ? ', after 24 hours' : ', at once'];
  };
  const request = () =>
    Object.fromEntries(
      changed().map(({ kind }) => [kind, Object.fromEntries(ofKind(kind).map((slot) => [slot.window, slot.wanted()]))]),
    );
  const rule =
    side === 'player'
      ? 'A tighter limit holds at once. A looser one, or none, holds only after 24 hours.'
      : 'These are the staff’s limits. The player’s own are kept apart, and the lower holds.';
  ask({
    title: `Limits in ${currency.code}`,
    body: [
      ...KINDS.map((kind) => [
        el('h3', {}, `${kind} limit, over any`),
        el(
          'div',
          { class: 'fields' },
          ofKind(kind).map(({ window, input }) => field(WINDOWS[window], input)),
        ),
      ]),
      aside(`${rule} A buy-in counts as lost until its game is settled.`),
    ],
    review: () => {
      if (changed().length === 0) throw new Error('Nothing has been changed.');
      return facts(Object.fromEntries(changed().map((slot) => [limitName(slot), effect(slot)])));
    },
    verb: 'Set the limits',
    act: (idempotencyKey) => send('PUT', path, { ...call, idempotencyKey, body: request() }),
    done: 'The limits are saved.',
  });
}
