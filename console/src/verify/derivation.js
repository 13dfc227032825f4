/** @import { Child } from '../ui/dom.js' */
/** @import { Report } from './auditor.js' */
import { die } from '../art/dice.js';
import { ornament } from '../art/shapes.js';
import { hex, sha256 } from '../../../clients/typescript/src/crypto.js';
import { deriveRoll, mixOf } from '../../../clients/typescript/src/dice.js';
import { el, fill } from '../ui/dom.js';
import { listed } from '../ui/text.js';
import { oneAtATime } from '../ui/timing.js';
import { field, panel } from '../ui/widgets.js';

/**
 * Any one of the rolls that passed, worked out in full.
 *
 * @param {Report} report
 */
export async function derivation({ game = '', serverSeed, seeds: bySeat, terms, rolls }) {
  // The working is WebCrypto's, which a page has only on HTTPS, on localhost or from a file.
  if (!serverSeed || rolls.length === 0 || !isSecureContext) return undefined;
  const seeds = terms.seats.map((_, seat) => bySeat[seat] ?? '');
  const chooser = el('input', { type: 'number', min: 0, max: rolls.length - 1, value: 0 });
  const steps = el('ol', { class: 'steps' });
  const show = oneAtATime(async () => {
    const roll = rolls[chooser.valueAsNumber];
    if (roll) fill(steps, await stepsOf(game, roll, serverSeed, seeds));
  });
  chooser.addEventListener('input', show);
  await show();
  return panel('One roll, step by step', field(`Roll, from 0 to ${rolls.length - 1}`, chooser), steps);
}

/**
 * @param {string} game
 * @param {Report['rolls'][number]} roll
 * @param {string} serverSeed
 * @param {string[]} seeds
 */
async function stepsOf(game, roll, serverSeed, seeds) {
  const mix = await mixOf(seeds);
  const { blocks, dice } = await deriveRoll({ game, serverSeed, mix }, roll);
  const digits = blocks.map(({ bytes }) => hex(bytes)).join('');
  const read = 2 * dice.reduce((bytes, { skipped }) => bytes + skipped.length + 1, 0);
  /** @type {(text: string, ...working: Child[]) => Node} */
  const step = (text, ...working) => el('li', {}, el('p', {}, text), ...working);
  /** @type {(input: string, output: Child) => Node} */
  const sum = (input, output) => el('pre', {}, `${input}\n= `, output);

  const faces = dice.map(({ sides, limit, skipped, byte, value }) =>
    el(
      'li',
      {},
      ornament('-60 -60 120 120', die(sides, sides <= 8 ? value : String(value))),
      skipped.length > 0 && `Skip ${listed(skipped)}, as not below ${limit}. `,
      `0x${hex(Uint8Array.of(byte))} is ${byte}, and ${byte} mod ${sides} + 1 = ${value}`,
    ),
  );
  return [
    step(
      'Before play, the server signed the hash of its seed. It revealed the seed at the end.',
      sum(`SHA-256(${serverSeed})`, await sha256(serverSeed)),
    ),
    step(
      seeds.some(Boolean)
        ? 'The players revealed their seeds only after that. In seat order, they make the mix.'
        : 'No player added a seed, so the mix is made of empty texts.',
      sum(`SHA-256(${seeds.join(',')})`, mix),
    ),
    step(
      roll.share
        ? "The server's seed is the key, and the message is game:mix:share:roll:block. The share is the notary's."
        : "The server's seed is the key, and the message is game:mix:roll:block.",
      sum(blocks.map(({ message }) => `HMAC-SHA256(${message})`).join('\n'), [
        el('mark', {}, digits.slice(0, read)),
        digits.slice(read),
      ]),
    ),
    step(
      'Each die takes the next byte, but skips one that would favour its low faces.',
      el('ul', { class: 'faces' }, faces),
    ),
    step(`Event ${roll.seq} of the log shows ${listed(roll.values)}, the same.`),
  ];
}
