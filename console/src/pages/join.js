import { joinAsGuest, joinWithToken, newcomer } from '../api/seating.js';
import { asName } from '../api/names.js';
import { lapsed, me } from '../api/session.js';
import { el, say } from '../ui/dom.js';
import { go } from '../ui/navigation.js';
import { field, form, linkButton, page, panel, row, warning } from '../ui/widgets.js';

export function guestName() {
  const input = el('input', { value: newcomer.name, dir: 'auto', required: true, autocomplete: 'nickname' });
  input.addEventListener('input', () => (newcomer.name = input.value));
  input.addEventListener('focus', () => input.select());
  return field('Your name', input);
}

/** @param {HTMLInputElement} input */
export function secretIn(input) {
  const secret = input.value.trim().replace(/^Bearer\s+/i, '');
  if (!/^[!-~]+$/.test(secret)) throw new Error('That has characters which no token or key has.');
  return secret;
}

export function joinPage() {
  const player = me();
  if (player) {
    const ways = row(linkButton('#/', 'To the lobby', 'primary'), linkButton('#/account', 'Your account'));
    return page(
      'You are signed in',
      say`You are ${asName(player.name)}. To be somebody else, sign out on your account page.`,
      ways,
    );
  }
  const before = lapsed.get();
  const token = el('input', { type: 'password', required: true, autocomplete: 'off' });
  const toLobby = () => go('/');
  return page(
    'Take a seat',
    before !== undefined &&
      warning(
        say`The sign-in of ${asName(before)} has run out. A new token from the operator brings back that account. A new guest would begin afresh.`,
      ),
    el(
      'div',
      { class: 'columns' },
      panel(
        'As a guest',
        el('p', {}, 'A guest gets a purse of play money, and is remembered by this browser.'),
        form(() => joinAsGuest().then(toLobby), guestName(), el('button', { class: 'primary' }, 'Join as a guest')),
      ),
      panel(
        'With a token',
        el('p', {}, 'If the operator has registered you, paste the token that you were given.'),
        form(() => joinWithToken(secretIn(token)).then(toLobby), field('Token', token), el('button', {}, 'Sign in')),
      ),
    ),
  );
}
