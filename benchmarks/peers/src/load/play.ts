/** Random legal moves at every table: as fast as they are answered, or at a fixed rate. */

import { Line } from "./line.js";
import type { Table } from "./table.js";

export interface Pace {
  seconds: number;
  /** Moves a second over all tables; flat out if absent. */
  rate?: number;
  /** Flat out only: each table stops after this many moves, or this many finished matches. */
  moves?: number;
  matches?: number;
}

export interface Played {
  moves: number;
  matches: number;
  seconds: number;
  bytes: number;
  p50_ms: number;
  p99_ms: number;
}

class Tally {
  latencies: number[] = [];
  matches = 0;

  /** One move, timed from when it was `due`. Tells whether it ended a match. */
  async move(table: Table, due?: number): Promise<boolean> {
    const legal = table.legal();
    const move = legal[Math.floor(Math.random() * legal.length)];
    const began = due ?? performance.now();
    await table.play(move);
    this.latencies.push(performance.now() - began);
    if (!table.over) return false;
    this.matches++;
    await table.rematch();
    return true;
  }
}

async function flatOut(tables: Table[], pace: Pace, end: number, tally: Tally) {
  await Promise.all(
    tables.map(async (table) => {
      let { moves = Number.POSITIVE_INFINITY, matches = Number.POSITIVE_INFINITY } = pace;
      while (moves-- > 0 && matches > 0 && performance.now() < end) {
        if (await tally.move(table)) matches--;
      }
    }),
  );
}

/** Moves fall due by the clock. One that finds every table busy waits, and its wait is counted. */
function paced(tables: Table[], rate: number, end: number, tally: Tally): Promise<void> {
  const began = performance.now();
  const idle = [...tables];
  const waiting: number[] = [];
  let issued = 0;

  async function occupy(table: Table) {
    await tally.move(table);
    while (waiting.length > 0 && performance.now() < end) await tally.move(table, waiting.shift());
    idle.push(table);
  }

  return new Promise((done) => {
    const clock = setInterval(() => {
      const now = performance.now();
      for (; now < end && issued < ((now - began) * rate) / 1000; issued++) {
        const table = idle.shift();
        if (table) void occupy(table);
        else waiting.push(now);
      }
      if (now >= end && idle.length === tables.length) {
        clearInterval(clock);
        done();
      }
    }, 1);
  });
}

export async function play(tables: Table[], pace: Pace): Promise<Played> {
  const tally = new Tally();
  const bytes = Line.received();
  const began = performance.now();
  const end = began + pace.seconds * 1000;
  await (pace.rate ? paced(tables, pace.rate, end, tally) : flatOut(tables, pace, end, tally));
  const seconds = (performance.now() - began) / 1000;
  const sorted = Float64Array.from(tally.latencies).sort();
  const quantile = (share: number) => sorted[Math.ceil(sorted.length * share) - 1];
  return {
    moves: sorted.length,
    matches: tally.matches,
    seconds,
    bytes: Line.received() - bytes,
    p50_ms: quantile(0.5),
    p99_ms: quantile(0.99),
  };
}
