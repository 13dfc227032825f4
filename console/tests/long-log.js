import { generateKeyPairSync, sign } from 'node:crypto';
import { canonical, hashOf, sha256 } from '../../clients/typescript/src/crypto.js';
import { deriveRoll, mixOf } from '../../clients/typescript/src/dice.js';

const GAME = '00000000-0000-4000-8000-000000000001';

/** Found by trial: with these dice the last virtue is still free after 3,400 throws. */
const SERVER_SEED = '24'.padStart(64, '0');

/**
 * A sound log of about that length, up to 10,000 events, with its keys: Ludus Regularis with the lettered dice, voided.
 *
 * @param {number} length
 */
export async function longLog(length) {
  const { publicKey, privateKey } = generateKeyPairSync('ed25519');
  const [game, serverSeed, mix] = [GAME, SERVER_SEED, await mixOf(['', ''])];
  /** @type {string[]} */
  const lines = [];
  let prev = '0'.repeat(64);

  /** @type {(type: string, data: object, key?: string, after?: string) => Promise<void>} */
  async function add(type, data, key, after = prev) {
    const signed = { game, type, data: { ...data, after, key } };
    const sig = key && sign(null, Buffer.from(canonical(signed)), privateKey).toString('hex');
    const event = {
      game,
      seq: lines.length + 1,
      type,
      at: '2026-01-01T12:00:00.000Z',
      data: key ? { ...signed.data, sig } : data,
      prev,
      hash: '',
    };
    prev = event.hash = await hashOf(event);
    lines.push(JSON.stringify(event));
  }

  let index = 0;
  /** @param {number[]} sides */
  async function roll(sides) {
    const request = { index: index++, sides };
    const values = (await deriveRoll({ game, serverSeed, mix }, request)).dice.map(({ value }) => value);
    await add('dice.requested', request);
    await add('dice.rolled', { ...request, values }, 'dice');
    return values;
  }

  const terms = { format: 1, rules: 'ludus-regularis', rulesVersion: 1, options: { draw: 'letters' }, currency: 'MRV' };
  await add('game.created', {
    ...terms,
    stake: 1,
    rakeBps: 0,
    turnSeconds: 30,
    autoRoll: false,
    seats: [{ player: 'ana' }, { player: 'bo' }],
  });
  await add('dice.committed', { scheme: 'hmac-sha256-v1', commitment: await sha256(serverSeed) }, 'dice');
  let battle;
  do battle = await roll([6, 6]);
  while (battle[0] === battle[1]);
  for (let seat = battle[0] > battle[1] ? 0 : 1; lines.length < length; seat = 1 - seat) {
    await add('player.acted', { seat, action: 'roll', by: 'player' });
    await roll([6, 6, 6, 4]);
  }
  await add('game.ended', { reason: 'void', winners: [], payouts: [1, 1] });
  const ending = prev;
  await add('dice.revealed', { serverSeed }, 'dice');
  await add('game.settled', { paid: [1, 1], rake: 0 }, 'ledger', ending);

  const keys = ['dice', 'ledger'].map((service) => ({ ...publicKey.export({ format: 'jwk' }), kid: service, service }));
  return { log: lines.join('\n'), keys: JSON.stringify({ keys }) };
}
