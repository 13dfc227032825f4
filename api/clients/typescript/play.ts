// Plays Escaques against bots through the generated client. Its arguments are the gateway, and a file for the log.
import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { readFile, writeFile } from "node:fs/promises";
import { setTimeout as pause } from "node:timers/promises";
import {
  Configuration,
  EventFromJSON,
  GamesApi,
  PlayersApi,
  ReferenceApi,
  TablesApi,
} from "../../target/typescript/index.js";
import type { DiceRolledEvent, Event, GameCreatedEvent } from "../../target/typescript/index.js";

const ROUNDS = 2;

const isCreation = (event: Event): event is GameCreatedEvent => event.type === "game.created";
const isRoll = (event: Event): event is DiceRolledEvent => event.type === "dice.rolled";

/** Returns the events with which the actions were answered. */
async function playToTheEnd(games: GamesApi, id: string, player: string): Promise<Event[]> {
  const events: Event[] = [];
  let game = await games.getGame({ id });
  while (game.status !== "closed") {
    if (game.turn && game.seats[game.turn.seat].player === player) {
      const actionRequest = { action: game.turn.actions[0], seq: game.seq };
      const played = await games.act({ id, actionRequest, idempotencyKey: randomUUID() });
      events.push(...played.events);
      game = played.game;
    } else {
      await pause(100);
      game = await games.getGame({ id });
    }
  }
  return events;
}

function readEvent(line: string): Event {
  // A newer gateway may send members that this client does not know.
  return EventFromJSON(JSON.parse(line.replace('"data":{', '"newer":1,"data":{"newer":1,')));
}

function checkEvents(log: Event[], game: string): void {
  let prev = "0".repeat(64);
  for (const [index, event] of log.entries()) {
    assert.deepEqual([event.game, event.seq, event.prev], [game, index + 1, prev]);
    assert(event.at.getTime() > 0 && "data" in event, `event ${event.seq} has its time and data`);
    prev = event.hash;
  }
  assert(isCreation(log[0]));
  assert.deepEqual(log[0].data.options, { rounds: ROUNDS });
  assert(log.filter(isRoll).some(({ data }) => data.sides.join() === "7"));
}

const [basePath, file] = process.argv.slice(2);
assert(basePath && file, "Usage: play.js GATEWAY FILE");

const anyone = new Configuration({ basePath });
assert((await new ReferenceApi(anyone).listRules()).items.length > 0);
const guest = await new PlayersApi(anyone).createGuest({ guestRequest: { name: "Ana" } });
const signedIn = new Configuration({ basePath, accessToken: guest.token });
const { id } = await new TablesApi(signedIn).createTable({
  tableRequest: {
    rules: "escaques",
    currency: "MRV",
    stake: 1,
    bots: 6,
    turnSeconds: 600,
    options: { rounds: ROUNDS },
  },
});

const games = new GamesApi(signedIn);
const answered = await playToTheEnd(games, id, guest.player.id);
await writeFile(file, await (await games.getLog({ id })).text());

const log = (await readFile(file, "utf8")).trimEnd().split("\n").map(readEvent);
checkEvents(log, id);
for (const event of answered) {
  assert.deepEqual(event, log[event.seq - 1]);
}
console.log(`Game ${id}`);
