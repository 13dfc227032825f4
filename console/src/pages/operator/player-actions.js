/** @import { Owner } from '../../wallet/limits.js' */
import { asName, forgetNames } from '../../api/names.js';
import { change } from '../../api/staff.js';
import { ask } from '../../ui/dialog.js';
import { el, say } from '../../ui/dom.js';
import { field, row, warning } from '../../ui/widgets.js';
import { exclude } from '../../wallet/exclusions.js';
import { action } from './parts.js';

/** @typedef {{ id: string, name: string, suspended: boolean, excluded?: boolean, erased?: boolean }} Player */

/**
 * @param {Player} player
 * @param {Owner} owner
 */
export function accountActions(player, owner) {
  const exclusion = action('accounts', 'Exclude…', () => exclude(owner, asName(player.name)));
  if (player.erased) return row(exclusion);
  return row(
    action('accounts', 'Rename…', () => rename(player)),
    player.suspended
      ? action('accounts', 'Reinstate…', () => reinstate(player))
      : action('accounts', 'Suspend…', () => suspend(player)),
    action('accounts', 'End tokens…', () => endTokens(player)),
    exclusion,
    action('accounts', 'Erase…', () => erase(player)),
  );
}

/** @param {Player} player */
function rename({ id, name }) {
  const input = el('input', { value: name, required: true, dir: 'auto', autocomplete: 'off' });
  ask({
    title: 'Rename the player',
    body: field('Name', input),
    verb: 'Rename',
    act: (key) => change('PUT', `/players/${id}`, { name: input.value }, key).then(forgetNames),
    done: 'The player is renamed.',
  });
}

/** @param {Player} player */
const suspend = ({ id, name }) =>
  ask({
    title: 'Suspend the player',
    body: el(
      'p',
      {},
      say`${asName(name)} is signed out, loses any waiting seat, and can neither sit down nor be given money until reinstated.`,
    ),
    verb: 'Suspend',
    act: (key) => change('PUT', `/players/${id}`, { suspended: true }, key),
    done: 'The player is suspended.',
  });

/** @param {Player} player */
const reinstate = ({ id, name }) =>
  ask({
    title: 'Reinstate the player',
    body: el('p', {}, say`${asName(name)} may play again, with a new token. Limits and exclusions stay as they are.`),
    verb: 'Reinstate',
    act: (key) => change('PUT', `/players/${id}`, { suspended: false }, key),
    done: 'The player is reinstated.',
  });

/** @param {Player} player */
const endTokens = ({ id, name }) =>
  ask({
    title: 'End the player’s tokens',
    body: el('p', {}, say`${asName(name)} is signed out everywhere, and needs a new token to come back.`),
    verb: 'End tokens',
    act: () => change('DELETE', `/players/${id}/tokens`),
    done: 'The tokens are ended.',
  });

/** @param {Player} player */
const erase = ({ id, name }) =>
  ask({
    title: 'Erase the player',
    body: [
      el(
        'p',
        {},
        say`The name ${asName(name)} is erased everywhere. The id, the logs, the books and any exclusion stay.`,
      ),
      warning('The name cannot be brought back. Any real money must be paid out first.'),
    ],
    verb: 'Erase for good',
    act: () => change('DELETE', `/players/${id}`).then(forgetNames),
    done: 'The player is erased.',
  });
