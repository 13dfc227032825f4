import { sleep } from '../ui/timing.js';
import { address, post } from './http.js';
import { bearer } from './session.js';

const LONGEST_WAIT_MS = 8000;

/**
 * @typedef {object} Subscription
 * @property {Record<string, (data: any) => void>} on a listener for each kind of message
 * @property {() => number} [after] where to resume
 * @property {(connected: boolean) => void} [onLink]
 * @property {string} [key] a staff key, to use in place of the player's token
 * @property {AbortSignal} signal
 */

/**
 * Follows a stream until the signal fires. An `EventSource` would reconnect with the token that it began with, which
 * soon expires, so each connection is a new one with a new token.
 *
 * @param {string} path
 * @param {Subscription} subscription
 */
export async function follow(path, subscription) {
  const { after, onLink, key, signal } = subscription;
  for (let waitMs = 250; !signal.aborted; waitMs = Math.min(2 * waitMs, LONGEST_WAIT_MS)) {
    try {
      const token = (key ?? bearer()) && (await post('/stream-tokens', {}, key)).token;
      if (!signal.aborted && (await listen(address(path, { token, after: after?.() }), subscription))) waitMs = 250;
    } catch (failure) {
      console.warn(failure);
    }
    if (signal.aborted) return;
    onLink?.(false);
    await sleep(waitMs);
  }
}

/**
 * @param {URL} url
 * @param {Subscription} subscription
 * @returns {Promise<boolean>} at the connection's end, whether it was ever open
 */
function listen(url, { on, onLink, signal }) {
  return new Promise((resolve) => {
    const source = new EventSource(url);
    const connection = new AbortController();
    let opened = false;
    const hangUp = () => {
      source.close();
      connection.abort();
      resolve(opened);
    };
    source.onopen = () => {
      opened = true;
      onLink?.(true);
    };
    source.onerror = hangUp;
    signal.addEventListener('abort', hangUp, { signal: connection.signal });
    addEventListener('offline', hangUp, { signal: connection.signal });
    for (const [kind, listener] of Object.entries(on)) {
      source.addEventListener(kind, (message) => listener(JSON.parse(message.data)));
    }
  });
}
