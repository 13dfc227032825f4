// Colyseus, with the same game as boardgame.io's, and a commit to PostgreSQL before each move is answered.
//
//   DATABASE_URL=postgres://... NODE_ENV=production node server.cjs PORT

const { randomInt } = require('node:crypto');
const process = require('node:process');
const { Room, Server } = require('@colyseus/core');
const { WebSocketTransport } = require('@colyseus/ws-transport');
const { Pool } = require('pg');

const PLAYERS = 7;

// As large as that of an Alfonso service.
const pool = new Pool({ connectionString: process.env.DATABASE_URL, max: 16 });

class Sevens extends Room {
  points = Array(PLAYERS).fill(0);
  seq = 0;

  /** @param {{ moves: number }} options */
  onCreate({ moves }) {
    this.onMessage('roll', async (_client, seq) => {
      if (seq !== this.seq || seq >= moves) return;
      const [seat, value] = [seq % PLAYERS, randomInt(1, 8)];
      const values = [this.roomId, seq, seat, value];
      await pool.query({ name: 'move', text: 'insert into moves values ($1, $2, $3, $4)', values });
      this.points[seat] += value;
      this.broadcast('moved', { seq: ++this.seq, points: this.points, isOver: this.seq === moves });
    });
  }
}

const server = new Server({ transport: new WebSocketTransport(), greet: false });
server.define('sevens', Sevens);
pool
  .query('create table moves (match text, seq integer, seat integer, value integer, primary key (match, seq))')
  .then(() => server.listen(Number(process.argv[2]), '127.0.0.1'));
