import { io } from 'socket.io-client';

const GAME = 'sevens';
const PLAYERS = 7;

/** @typedef {Pick<import('boardgame.io').State, '_stateID' | 'ctx'>} State */

/**
 * One match, played over one WebSocket for all seven seats, so that the server sends each update only once.
 * It speaks boardgame.io's protocol without its client, which would run every move a second time.
 */
export class Match {
  #id;
  #credentials;
  #socket;
  #state;

  /**
   * @param {string} id
   * @param {string[]} credentials by seat
   * @param {import('socket.io-client').Socket} socket
   * @param {State} state
   */
  constructor(id, credentials, socket, state) {
    this.#id = id;
    this.#credentials = credentials;
    this.#socket = socket;
    this.#state = state;
  }

  /**
   * Creates a match in the server's lobby, and fills its seats.
   * @param {string} server
   * @param {number} moves
   */
  static async start(server, moves) {
    const { matchID } = await post(`${server}/games/${GAME}/create`, { numPlayers: PLAYERS, setupData: { moves } });
    const credentials = [];
    for (let seat = 0; seat < PLAYERS; seat++) {
      const joined = await post(`${server}/games/${GAME}/${matchID}/join`, { playerName: `player ${seat}` });
      credentials[Number(joined.playerID)] = joined.playerCredentials;
    }
    const socket = io(`${server}/${GAME}`, { transports: ['websocket'], forceNew: true, reconnection: false });
    socket.emit('sync', matchID);
    const { state } = await hear(socket, 'sync');
    return new Match(matchID, credentials, socket, state);
  }

  get isOver() {
    return Boolean(this.#state.ctx.gameover);
  }

  /** Resolves when the server's update arrives, which is before the move is stored. */
  async move() {
    const { _stateID, ctx } = this.#state;
    const playerID = ctx.currentPlayer;
    const payload = { type: 'roll', args: [], playerID, credentials: this.#credentials[Number(playerID)] };
    this.#socket.emit('update', { type: 'MAKE_MOVE', payload }, _stateID, this.#id, playerID);
    this.#state = await hear(this.#socket, 'update');
    if (this.#state._stateID !== _stateID + 1) {
      throw new Error(`boardgame.io did not make move ${_stateID + 1} of match ${this.#id}`);
    }
  }

  leave() {
    this.#socket.disconnect();
  }
}

/**
 * @param {string} url
 * @param {object} body
 * @returns {Promise<Record<string, string>>}
 */
async function post(url, body) {
  const headers = { 'Content-Type': 'application/json' };
  const response = await fetch(url, { method: 'POST', headers, body: JSON.stringify(body) });
  if (!response.ok) {
    throw new Error(`${url} answered ${response.status}: ${await response.text()}`);
  }
  return /** @type {Promise<Record<string, string>>} */ (response.json());
}

/**
 * What the next such event carries. The server drops a move that it refuses without a word, hence the time limit.
 * @param {import('socket.io-client').Socket} socket
 * @param {'sync' | 'update'} event
 */
function hear(socket, event) {
  return new Promise((resolve, reject) => {
    const silence = setTimeout(() => reject(new Error(`boardgame.io sent no ${event} for 20 s`)), 20_000);
    socket.once(event, (_matchID, body) => {
      clearTimeout(silence);
      resolve(body);
    });
  });
}
