/** @import { LogEvent, Schemas } from './types.js' */

const utf8 = (/** @type {string} */ text) => new TextEncoder().encode(text);

/** @param {Uint8Array} bytes */
export const hex = (bytes) => Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');

/** @param {number} bytes */
export const randomHex = (bytes) => hex(crypto.getRandomValues(new Uint8Array(bytes)));

/** @param {string} text */
export const sha256 = async (text) => hex(new Uint8Array(await crypto.subtle.digest('SHA-256', utf8(text))));

/**
 * @param {string} secret
 * @param {string} message
 */
export async function hmac(secret, message) {
  const key = await crypto.subtle.importKey('raw', utf8(secret), { name: 'HMAC', hash: 'SHA-256' }, false, ['sign']);
  return new Uint8Array(await crypto.subtle.sign('HMAC', key, utf8(message)));
}

/** Browsers offer WebCrypto only over HTTPS or on localhost, and older ones lack Ed25519. */
export async function canVerify() {
  try {
    await crypto.subtle.generateKey('Ed25519', false, ['sign', 'verify']);
    return true;
  } catch {
    return false;
  }
}

/**
 * The RFC 8785 form, which is defined as ECMAScript's own JSON with sorted members.
 *
 * @param {unknown} value
 * @returns {string}
 */
export function canonical(value) {
  if (Array.isArray(value)) return `[${value.map(canonical).join(',')}]`;
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);
  const members = Object.entries(value).filter(([, member]) => member !== undefined);
  members.sort(([one], [other]) => (one < other ? -1 : 1));
  return `{${members.map(([name, member]) => `${JSON.stringify(name)}:${canonical(member)}`).join(',')}}`;
}

/** @param {LogEvent} event */
export const hashOf = (event) => sha256(canonical({ ...event, hash: undefined }));

/**
 * @param {LogEvent} event
 * @param {Schemas['PublicKey']} key
 */
export async function isSignedBy({ game, type, data }, { kty, crv, x }) {
  if (typeof data.sig !== 'string' || !/^[0-9a-f]{128}$/.test(data.sig)) return false;
  const signature = Uint8Array.from(data.sig.match(/../g) ?? [], (pair) => parseInt(pair, 16));
  const key = await crypto.subtle.importKey('jwk', { kty, crv, x }, 'Ed25519', false, ['verify']);
  const message = canonical({ game, type, data: { ...data, sig: undefined } });
  return crypto.subtle.verify('Ed25519', key, signature, utf8(message));
}
