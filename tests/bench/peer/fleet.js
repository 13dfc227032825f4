import { setTimeout as sleep } from 'node:timers/promises';

/** @typedef {{ isOver: boolean, move: () => Promise<void>, leave: () => void }} Match */

/** @param {number[]} values */
export const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];

/** A match's first move after a rest has no earlier write to wait for, so counting starts a little later. */
const LEAD_IN_MS = 500;

/** A fixed number of simultaneous matches, in which a new one starts as soon as one ends. */
export class Fleet {
  #matches;
  #startMatch;

  /**
   * @param {Match[]} matches
   * @param {() => Promise<Match>} startMatch
   */
  constructor(matches, startMatch) {
    this.#matches = matches;
    this.#startMatch = startMatch;
  }

  /**
   * A move costs more as its match's log grows. The matches are therefore played to evenly spread ages first,
   * so that even a short window sees the mix of a long run.
   * @param {() => Promise<Match>} startMatch
   * @param {number} size
   * @param {number} moves in each match
   */
  static async staggered(startMatch, size, moves) {
    const aged = Array.from({ length: size }, async (_, index) => {
      const match = await startMatch();
      for (let age = Math.floor(((index + 0.5) * moves) / size); age > 0; age--) {
        await match.move();
      }
      return match;
    });
    return new Fleet(await Promise.all(aged), startMatch);
  }

  get size() {
    return this.#matches.length;
  }

  /**
   * Plays every match as fast as the server answers, and then rests.
   * @param {number} windowMs
   */
  async measure(windowMs) {
    /** @type {number[]} */
    const latencies = [];
    let playing = true;
    const play = async (/** @type {number} */ index) => {
      while (playing) {
        const sent = performance.now();
        await this.#matches[index].move();
        latencies.push(performance.now() - sent);
        if (this.#matches[index].isOver) {
          this.#matches[index].leave();
          this.#matches[index] = await this.#startMatch();
        }
      }
    };
    const count = async () => {
      await sleep(LEAD_IN_MS);
      latencies.length = 0;
      const start = performance.now();
      await sleep(windowMs);
      playing = false;
      const turnsPerSecond = (latencies.length * 1000) / (performance.now() - start);
      return { games: this.size, turnsPerSecond, medianMs: median(latencies) };
    };
    const [point] = await Promise.all([count(), ...this.#matches.map((_, index) => play(index))]);
    return point;
  }

  leave() {
    this.#matches.forEach((match) => match.leave());
  }
}
