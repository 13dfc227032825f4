// What the server says unasked. `connected` means that some of it may have been missed.

/** @import { News } from './client.js' */
import { me, session } from './session.js';
import { SharedStream } from './shared-stream.js';

const listeners = new EventTarget();

/** @type {SharedStream} */
let stream;
let serverAheadMs = 0;

/** The time by the server's clock, which is the one that runs out. */
export const serverNow = () => Date.now() + serverAheadMs;

/**
 * @template {News['event']} Kind
 * @param {Kind[]} kinds
 * @param {(data: (News & { event: Kind })['data']) => unknown} listener
 * @param {AbortSignal} [signal]
 */
export function onNews(kinds, listener, signal) {
  for (const kind of kinds) {
    listeners.addEventListener(kind, (event) => listener(/** @type {CustomEvent} */ (event).detail), { signal });
  }
}

/**
 * Has the stream carry a game or a tournament until the signal fires.
 *
 * @param {'games' | 'tournaments'} kind
 * @param {string} id
 * @param {{ signal: AbortSignal, key?: string }} visit staff have a stream of their own
 */
export function watch(kind, id, { signal, key }) {
  if (signal.aborted) return;
  const carrier = key ? new SharedStream({ name: 'staff:', token: key }, deliver) : stream;
  if (key) signal.addEventListener('abort', () => carrier.close());
  carrier.watch(kind, id, signal);
}

export function listenForNews() {
  const open = () => {
    const { id = 'anyone:', token } = me() ?? {};
    stream?.close();
    stream = new SharedStream({ name: id, token, isPlayer: Boolean(token) }, deliver);
  };
  session.addEventListener('change', open);
  open();
}

/** @param {News} news */
function deliver({ event, data }) {
  if (event === 'heartbeat') serverAheadMs = Date.parse(data.time) - Date.now();
  listeners.dispatchEvent(new CustomEvent(event, { detail: data }));
}
