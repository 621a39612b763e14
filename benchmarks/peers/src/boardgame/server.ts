/** Rabbit Chase on boardgame.io, with its own lobby, credentials and secret state. */

import { createRequire } from "node:module";
import { PostgresStore } from "bgio-postgres";
import type { Game, StorageAPI } from "boardgame.io";
import {
  allows,
  deal,
  type Move,
  type Position,
  play,
  type Shuffle,
} from "../rabbit-chase/rules.js";

// boardgame.io's entry points are folders, which `import` cannot resolve.
const require = createRequire(import.meta.url);
const core: typeof import("boardgame.io/dist/types/packages/core.js") = require("boardgame.io/core");
const hosting: typeof import("boardgame.io/dist/types/packages/server.js") = require("boardgame.io/server");

function rabbitChase(scripted?: Shuffle): Game<Position> {
  return {
    name: "rabbit-chase",
    minPlayers: 4,
    maxPlayers: 4,
    disableUndo: true,
    setup: ({ random }) => deal(scripted ?? (random.Shuffle as Shuffle)),
    playerView: core.PlayerView.STRIP_SECRETS,
    moves: {
      play: {
        client: false,
        move: ({ G, random }, move: Move) =>
          allows(G, move)
            ? play(G, move, scripted ?? (random.Shuffle as Shuffle))
            : core.INVALID_MOVE,
      },
    },
    turn: { maxMoves: 1, order: { first: ({ G }) => G.turn, next: ({ G }) => G.turn } },
    endIf: ({ G }) => (G.winners ? { winners: G.winners } : undefined),
  };
}

function storage(place: string): StorageAPI.Async {
  return place.startsWith("postgresql://")
    ? new PostgresStore(place, { logging: false })
    : new hosting.FlatFile({ dir: place });
}

/** `place` is a PostgreSQL URL or FlatFile's folder; without it matches stay in memory. */
export async function serveBoardgame(port: number, place?: string, scripted?: Shuffle) {
  const db = place === undefined ? undefined : storage(place);
  const server = hosting.Server({ games: [rabbitChase(scripted)], db, origins: false });
  // It has no setting for the interface, but hands `port` to Node's `listen` as it is.
  await server.run({ port: { port, host: "127.0.0.1" } as unknown as number });
}
