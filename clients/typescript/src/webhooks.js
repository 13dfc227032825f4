/** @import { Schemas } from './types.js' */
import { Webhook } from 'standardwebhooks';

/**
 * The event in a delivery. Throws unless the secret has signed this very body, within the last five minutes.
 *
 * @param {string} secret
 * @param {Record<string, unknown> | Headers} headers
 * @param {string} body as it came, before any parsing
 */
export function verifyWebhook(secret, headers, body) {
  const named = headers instanceof Headers ? Object.fromEntries(headers) : headers;
  const event = new Webhook(secret).verify(body, /** @type {Record<string, string>} */ (named));
  return /** @type {Schemas['FeedEvent'] & { data: Record<string, any> }} */ (event);
}
