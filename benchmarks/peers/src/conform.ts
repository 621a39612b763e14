/**
 * `node build/conform.js boardgame|colyseus PORT`: plays the matches given on stdin on a real peer,
 * over its sockets and with the same shuffles, and fails unless every seat sees what it should.
 */

import assert from "node:assert/strict";
import { json } from "node:stream/consumers";
import { serveBoardgame } from "./boardgame/server.js";
import { BoardgameTable } from "./boardgame/table.js";
import { serveColyseus } from "./colyseus/server.js";
import { ColyseusTable } from "./colyseus/table.js";
import type { View } from "./load/table.js";
import { type Move, SEATS, type Shuffle } from "./rabbit-chase/rules.js";

interface Script {
  /** Every shuffle of every match in turn, as the places that the items come from. */
  shuffles: number[][];
  matches: { views: View[]; legal: Move[]; move: Move | null }[][];
}

const { shuffles, matches } = (await json(process.stdin)) as Script;
const scripted: Shuffle = (items) => {
  const order = shuffles.shift() ?? [];
  assert.equal(items.length, order.length, "another pile was shuffled");
  return order.map((from) => items[from]);
};

const port = Number(process.argv[3]);
const boardgame = process.argv[2] === "boardgame";
await (boardgame ? serveBoardgame(port, undefined, scripted) : serveColyseus(port, scripted));
const table = boardgame ? new BoardgameTable(port) : new ColyseusTable(port);

for (const [number, positions] of matches.entries()) {
  await (number === 0 ? table.open() : table.rematch());
  for (const { views, legal, move } of positions) {
    for (const seat of SEATS) assert.deepEqual(table.view(seat), views[seat]);
    assert.equal(table.over, move === null);
    if (move === null) break;
    assert.deepEqual(new Set(table.legal()), new Set(legal));
    await table.play(move);
  }
}
process.exit();
