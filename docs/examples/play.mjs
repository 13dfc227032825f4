// A whole game as a guest, with a seed of its own in the dice:  node play.mjs http://127.0.0.1:8080
import { Client } from 'alfonso-client';

const anyone = new Client(process.argv[2]);
const { player, token } = await anyone.call('POST /v1/guests', { body: { name: 'Ana' } });
const ana = anyone.as(token);

// Six bots fill the table, so the game begins at once.
const terms = { rules: 'escaques', options: { rounds: 10 }, currency: 'MRV', stake: 10, bots: 6, turnSeconds: 120 };
const table = await ana.seeds.commit((commitment) => ana.call('POST /v1/tables', { body: { ...terms, commitment } }));

// This reveals the seed when that is safe, outlasts a lost connection, and checks each event and each roll.
const game = ana.play(table.id, player.id);
for await (const now of game.turns()) {
  console.log(`It is our turn at event ${now.seq}`);
  await game.act(now, now.turn.actions[0]);
}

const { paid } = game.log.findLast(({ type }) => type === 'game.settled').data;
console.log(`Game ${table.id} paid us ${paid[0]} MRV. Its receipt is:\n${await game.receipt()}`);
