// The player's own stream, passed on as events of `hints`. `connected` means that some may have been missed.

import { awaitsReveal } from '../fair/seeds.js';
import { me, session } from './session.js';
import { follow } from './stream.js';

const KINDS = ['invited', 'matched', 'your-turn', 'game-over', 'balance-changed'];

const hints = new EventTarget();

/** @type {AbortController | undefined} */
let listening;

/**
 * @param {string[]} kinds
 * @param {(hint: { game?: string, table?: string }) => unknown} listener
 * @param {AbortSignal} [signal]
 */
export function onHint(kinds, listener, signal) {
  for (const kind of kinds) {
    hints.addEventListener(kind, (event) => listener(/** @type {CustomEvent} */ (event).detail), { signal });
  }
}

export function listenForHints() {
  session.addEventListener('change', reconnect);
  document.addEventListener('visibilitychange', reconnect);
  reconnect();
}

/** Browsers allow six connections to a site, so a hidden tab gives up its own unless it has a seed to reveal. */
function reconnect() {
  listening?.abort();
  const player = me();
  if (!player || (document.hidden && !awaitsReveal())) return;
  listening = new AbortController();
  const pass = (/** @type {string} */ kind, detail = {}) => hints.dispatchEvent(new CustomEvent(kind, { detail }));
  follow(`/players/${player.id}/stream`, {
    on: Object.fromEntries(KINDS.map((kind) => [kind, (hint) => pass(kind, hint)])),
    onLink: (connected) => connected && pass('connected'),
    signal: listening.signal,
  });
}
