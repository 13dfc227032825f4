/** @import { Room } from '@colyseus/sdk' */
import { Client } from '@colyseus/sdk';

/** One match, played over one WebSocket for all seven seats, as boardgame.io's is. */
export class Match {
  isOver = false;
  #room;
  #seq = 0;
  #answer = () => {};

  /** @param {Room} room */
  constructor(room) {
    this.#room = room;
    room.onMessage('moved', ({ seq, isOver }) => {
      [this.#seq, this.isOver] = [seq, isOver];
      this.#answer();
    });
  }

  /**
   * @param {string} server
   * @param {number} moves
   */
  static async start(server, moves) {
    return new Match(await new Client(server).create('sevens', { moves }));
  }

  /** @returns {Promise<void>} once the move is stored */
  move() {
    return new Promise((resolve, reject) => {
      const silence = setTimeout(() => reject(new Error('Colyseus sent no answer for 20 s')), 20_000);
      this.#answer = () => resolve(clearTimeout(silence));
      this.#room.send('roll', this.#seq);
    });
  }

  leave() {
    this.#room.leave();
  }
}
