// Measures a running server.cjs. Progress goes to standard error, and the figures to standard output as JSON.
//
//   node driver.js PORT MOVES_PER_MATCH WINDOW_MS RUNS

import process from 'node:process';
import { Fleet } from './fleet.js';
import { Match } from './match.js';

const FLEET_SIZES = [4, 16, 48, 96];
const TRIAL_MS = 3000;
const LONE_MS = 3000;

const [port, movesPerMatch, windowMs, runs] = process.argv.slice(2).map(Number);
const server = `http://127.0.0.1:${port}`;

/** @param {Fleet[]} fleets */
async function fastestOf(fleets) {
  const rates = [];
  for (const fleet of fleets) {
    const rate = await fleet.movesPerSecond(TRIAL_MS);
    console.error(`boardgame.io with ${fleet.size} matches: ${Math.round(rate)} moves a second`);
    rates.push(rate);
  }
  return fleets[rates.indexOf(Math.max(...rates))];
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
  return latencies.sort((a, b) => a - b)[Math.floor(latencies.length / 2)];
}

async function measure() {
  console.error('Warming boardgame.io up');
  const fleets = await Promise.all(FLEET_SIZES.map((size) => Fleet.staggered(server, size, movesPerMatch)));
  const best = await fastestOf(fleets);

  const results = [];
  while (results.length < runs) {
    const turnsPerSecond = await best.movesPerSecond(windowMs);
    const loneP50Ms = await loneMedianMs();
    results.push({ turnsPerSecond, games: best.size, loneP50Ms });
    console.error(
      `boardgame.io, run ${results.length} of ${runs}: ${Math.round(turnsPerSecond)} moves a second; ` +
        `a lone move in ${loneP50Ms.toFixed(1)} ms`,
    );
  }
  fleets.forEach((fleet) => fleet.leave());
  return results;
}

try {
  console.log(JSON.stringify(await measure()));
} catch (failure) {
  console.error(String(failure));
  process.exit(1);
}
