import { hex, hmac, sha256 } from './crypto.js';

/** @typedef {{ game: string, serverSeed: string, mix: string }} Secrets */
/** @typedef {{ sides: number, limit: number, skipped: number[], byte: number, value: number }} Die */

/** @param {string[]} seeds by seat, with the empty text for a seat that made no commitment */
export const mixOf = (seeds) => sha256(seeds.join(','));

/** @type {(notarySeed: string, game: string, index: number) => Promise<string>} */
export const shareOf = async (notarySeed, game, index) => hex(await hmac(notarySeed, `${game}:${index}`));

/**
 * Works out a roll, with the notary's share where the game has one, and keeps the working.
 *
 * @param {Secrets} secrets
 * @param {{ index: number, sides: number[], share?: string }} request
 */
export async function deriveRoll({ game, serverSeed, mix }, request) {
  /** @type {{ message: string, bytes: Uint8Array }[]} */
  const blocks = [];
  /** @type {number[]} */
  const unread = [];
  const nextByte = async () => {
    if (unread.length === 0) {
      const message = [game, mix, request.share ?? [], request.index, blocks.length].flat().join(':');
      const bytes = await hmac(serverSeed, message);
      blocks.push({ message, bytes });
      unread.push(...bytes);
    }
    return /** @type {number} */ (unread.shift());
  };

  /** @type {Die[]} */
  const dice = [];
  for (const sides of request.sides) {
    const limit = 256 - (256 % sides);
    const skipped = [];
    let byte = await nextByte();
    for (; byte >= limit; byte = await nextByte()) skipped.push(byte);
    dice.push({ sides, limit, skipped, byte, value: (byte % sides) + 1 });
  }
  return { blocks, dice };
}
