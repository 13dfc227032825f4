// Measures a running server.cjs. Progress goes to standard error, and the figures to standard output as JSON.
//
//   node driver.js PORT MOVES_PER_MATCH WINDOW_MS RUNS

import process from 'node:process';
import { Fleet } from './fleet.js';
import { Match } from './match.js';

const FLEET_SIZES = [4, 16, 48, 96];
const LONE_MS = 3000;

const [port, movesPerMatch, windowMs, runs] = process.argv.slice(2).map(Number);
const server = `http://127.0.0.1:${port}`;

/** @param {number[]} values */
function median(values) {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];
}

/** Over whole matches, with each move sent as soon as the last is answered. */
async function loneMedianMs() {
  const latencies = [];
  const end = performance.now() + LONE_MS;
  while (performance.now() < end) {
    const match = await Match.start(server, movesPerMatch);
    while (!match.isOver) {
      const sent = performance.now();
      await match.move();
      latencies.push(performance.now() - sent);
    }
    match.leave();
  }
  return median(latencies);
}

/** Every number of matches gets full runs, since a short trial picks one that cannot keep its rate up. */
async function measure() {
  console.error('Warming boardgame.io up');
  const fleets = await Promise.all(FLEET_SIZES.map((size) => Fleet.staggered(server, size, movesPerMatch)));
  const lones = [];
  const rates = fleets.map(() => /** @type {number[]} */ ([]));
  for (let run = 1; run <= runs; run++) {
    lones.push(await loneMedianMs());
    console.error(`boardgame.io, run ${run} of ${runs}: a lone move in ${lones[run - 1].toFixed(1)} ms`);
    for (const [index, fleet] of fleets.entries()) {
      const rate = await fleet.movesPerSecond(windowMs);
      console.error(`  with ${fleet.size} matches: ${Math.round(rate)} moves a second`);
      rates[index].push(rate);
    }
  }
  fleets.forEach((fleet) => fleet.leave());

  const medians = rates.map(median);
  const best = medians.indexOf(Math.max(...medians));
  return lones.map((loneP50Ms, run) => ({ turnsPerSecond: rates[best][run], games: fleets[best].size, loneP50Ms }));
}

try {
  console.log(JSON.stringify(await measure()));
} catch (failure) {
  console.error(String(failure));
  process.exit(1);
}
