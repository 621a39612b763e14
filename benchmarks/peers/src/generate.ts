/** The load generator: one JSON order a line on stdin, one answer a line on stdout, until stdin ends. */

import { createInterface } from "node:readline";
import { BoardgameTable } from "./boardgame/table.js";
import { ColyseusTable } from "./colyseus/table.js";
import { CeilingTable } from "./load/ceiling.js";
import { Line } from "./load/line.js";
import { type Pace, play } from "./load/play.js";
import { PolyankaTable, type Seating } from "./load/polyanka.js";
import type { Table } from "./load/table.js";

const OPENED_AT_ONCE = 25;

interface Opening extends Seating {
  protocol: keyof typeof PROTOCOLS;
  /** Each table takes the next of these groups, and spreads its players over the group's ports. */
  ports: number[][];
  rooms: number;
  deflate: boolean;
}

const PROTOCOLS = {
  polyanka: (ports: number[], seating: Seating) => new PolyankaTable(ports, seating),
  boardgame: ([port]: number[]) => new BoardgameTable(port),
  colyseus: ([port]: number[]) => new ColyseusTable(port),
  ceiling: ([port]: number[]) => new CeilingTable(port),
};

const tables: Table[] = [];
const ours = () => tables.filter((table) => table instanceof PolyankaTable);

const ORDERS = {
  async open(opening: Opening) {
    const { protocol, ports, rooms, deflate } = opening;
    Line.offersDeflate = deflate;
    const opened = Array.from({ length: rooms }, (_, room) =>
      PROTOCOLS[protocol](ports[room % ports.length], opening),
    );
    const queue = opened.values();
    const opener = async () => {
      for (const table of queue) await table.open();
    };
    await Promise.all(Array.from({ length: OPENED_AT_ONCE }, opener));
    tables.push(...opened);
    return ours().map((table) => table.room);
  },

  async book({ matches }: { matches: number }) {
    await Promise.all(
      tables.map((table) => table instanceof BoardgameTable && table.book(matches)),
    );
  },

  play: (pace: Pace) => play(tables, pace),

  async drop() {
    Line.dropAll();
  },

  async reconnect() {
    await Promise.all(ours().map((table) => table.connect()));
  },
};

for await (const line of createInterface({ input: process.stdin })) {
  const order = JSON.parse(line);
  const answer = await ORDERS[order.order as keyof typeof ORDERS](order);
  console.log(JSON.stringify(answer ?? null));
}
process.exit();
