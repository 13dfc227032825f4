/** @import { LogEvent, Payment, Roll } from '../types.js' */

/**
 * What a person would call one step of a game: an action with all that it caused, or a roll before play begins.
 *
 * @typedef {object} Moment
 * @property {number} seq that of its last event
 * @property {{ seat: number, action: string, by: string }} [action]
 * @property {Roll[]} rolls
 * @property {Payment[]} payments
 * @property {number[]} [payouts] if the game ended with it
 * @property {number[]} [paid] the payouts less the rake, once the ledger has settled
 */

/**
 * Leaves out a last moment whose dice are still in the air.
 *
 * @param {LogEvent[]} events
 */
export function momentsOf(events) {
  /** @type {Moment[]} */
  const moments = [];
  for (const { seq, type, data } of events) {
    const opens = type === 'dice.requested' ? !moments.at(-1)?.action : type === 'player.acted' || seq === 1;
    if (opens) moments.push({ seq, rolls: [], payments: [] });
    const moment = moments[moments.length - 1];
    moment.seq = seq;
    if (type === 'player.acted') moment.action = /** @type {Moment['action']} */ (data);
    if (type === 'dice.rolled') moment.rolls.push(/** @type {Roll} */ (data));
    if (type === 'stakes.paid') moment.payments.push(...data.payments);
    if (type === 'game.ended') moment.payouts = data.payouts;
    if (type === 'game.settled') moment.paid = data.paid;
  }
  return events.at(-1)?.type === 'dice.requested' ? moments.slice(0, -1) : moments;
}
