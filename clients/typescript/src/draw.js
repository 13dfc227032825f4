/** @import { Schemas } from './types.js' */
import { sha256 } from './crypto.js';
import { mixOf } from './dice.js';
import { opens } from './log-check.js';

/**
 * Why a tournament's seeding is not the one that its seeds give, if it is not.
 *
 * @param {Schemas['Tournament']} tournament one that has been drawn
 * @param {Schemas['Draw']} [promised] its draw as the player saw it before revealing
 */
export async function problemWithDraw({ draw, standings = [] }, promised) {
  if (!draw || !(await opens(draw.serverSeed, draw.commitment)))
    return "the server's seed does not match its commitment";
  /** @type {(one: Schemas['Draw']) => string} */
  const promises = ({ commitment, seeds }) =>
    JSON.stringify([commitment, seeds.map((one) => [one.player, one.commitment])]);
  if (promised && promises(promised) !== promises(draw)) return 'the entrants or their commitments have changed';
  const byId = draw.seeds.toSorted((one, other) => (one.player < other.player ? -1 : 1));
  for (const { player, commitment, seed } of byId) {
    if (seed !== undefined && !(await opens(seed, commitment)))
      return `the seed of ${player} does not match its commitment`;
  }
  const mix = await mixOf(byId.map(({ seed }) => seed ?? ''));
  const lots = await Promise.all(
    byId.map(async ({ player }) => [await sha256(`${draw.serverSeed}:${mix}:${player}`), player]),
  );
  const shown = standings
    .toSorted((one, other) => Number(one.seeding) - Number(other.seeding))
    .map(({ player }) => player);
  return String(lots.sort().map(([, player]) => player)) === String(shown) ? undefined : 'the seeds give another order';
}
