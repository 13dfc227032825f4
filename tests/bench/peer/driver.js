// Measures a peer's running server. Progress goes to standard error, and the figures to standard output as JSON.
//
//   node driver.js PEER PORT MOVES_PER_MATCH WINDOW_MS RUNS

import process from 'node:process';
import { Fleet, median } from './fleet.js';

const FLEET_SIZES = [1, 4, 16, 48, 96];

const [peer, ...numbers] = process.argv.slice(2);
const [port, moves, windowMs, runs] = numbers.map(Number);
const { Match } = await import(`./${peer}/match.js`);

/** Every number of matches gets full runs, since a short trial picks one that cannot keep its rate up. */
async function measure() {
  const startMatch = () => Match.start(`http://127.0.0.1:${port}`, moves);
  const fleets = await Promise.all(FLEET_SIZES.map((size) => Fleet.staggered(startMatch, size, moves)));
  /** @type {Awaited<ReturnType<Fleet['measure']>>[]} */
  const points = [];
  for (let run = 1; run <= runs; run++) {
    for (const fleet of fleets) {
      const point = await fleet.measure(windowMs);
      console.error(
        `${peer}, run ${run} of ${runs}, ${fleet.size} at once: ${Math.round(point.turnsPerSecond)} a second`,
      );
      points.push(point);
    }
  }
  fleets.forEach((fleet) => fleet.leave());
  return FLEET_SIZES.map((games) => {
    const its = points.filter((point) => point.games === games);
    return {
      games,
      turnsPerSecond: median(its.map((point) => point.turnsPerSecond)),
      medianMs: median(its.map((point) => point.medianMs)),
    };
  });
}

try {
  console.log(JSON.stringify(await measure()));
} catch (failure) {
  console.error(String(failure));
  process.exit(1);
}
