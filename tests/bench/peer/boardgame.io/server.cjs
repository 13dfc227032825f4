// boardgame.io on PostgreSQL, with a game as light as Escaques: seven players, and one d7 a move.
//
//   DATABASE_URL=postgres://... NODE_ENV=production node server.cjs PORT

const process = require('node:process');
const { PostgresStore } = require('bgio-postgres');
const { Server } = require('boardgame.io/server');

/** @type {import('boardgame.io').Game<{ points: number[], movesLeft: number }, {}, { moves: number }>} */
const sevens = {
  name: 'sevens',
  setup: ({ ctx }, setupData) => ({ points: Array(ctx.numPlayers).fill(0), movesLeft: setupData?.moves ?? 1 }),
  moves: {
    roll({ G, random, playerID }) {
      G.points[Number(playerID)] += random.Die(7);
      G.movesLeft--;
    },
  },
  turn: { maxMoves: 1 },
  endIf: ({ G }) => G.movesLeft === 0,
  // Copies of the state for undoing would only slow it down.
  disableUndo: true,
};

// The pool is as large as that of an Alfonso service.
const db = new PostgresStore(String(process.env.DATABASE_URL), { logging: false, pool: { max: 16 } });

// It has no setting for the host, but hands its port to Node's listen(), which also takes an address.
const loopback = /** @type {never} */ ({ host: '127.0.0.1', port: Number(process.argv[2]) });

Server({ games: [sevens], db, origins: false }).run({ port: loopback });
