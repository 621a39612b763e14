/** Rabbit Chase on Colyseus: a room with a schema state, and a state view for each hand. */

import { randomInt } from "node:crypto";
import { type Client, Room, Server } from "@colyseus/core";
import { StateView } from "@colyseus/schema";
import { WebSocketTransport } from "@colyseus/ws-transport";
import {
  allows,
  deal,
  type Move,
  type Position,
  play,
  SEATS,
  type Shuffle,
} from "../rabbit-chase/rules.js";
import { Player, RabbitChaseState } from "./state.js";

const fairShuffle: Shuffle = (items) => {
  const order = [...items];
  for (let last = order.length - 1; last > 0; last--) {
    const pick = randomInt(last + 1);
    [order[last], order[pick]] = [order[pick], order[last]];
  }
  return order;
};

class RabbitChaseRoom extends Room<RabbitChaseState> {
  maxClients = SEATS.length;
  state = new RabbitChaseState();
  // The default, a patch every 50 ms, suits action games and would cap a table at 20 moves a second.
  patchRate = 0;
  private position?: Position;

  onCreate({ shuffle }: { shuffle: Shuffle }) {
    this.onMessage("start", () => {
      const playing = this.position && !this.position.winners;
      if (!playing && this.clients.length === SEATS.length) this.show(deal(shuffle));
    });
    this.onMessage("play", (client, move: Move) => {
      const { position } = this;
      if (!position || client.userData.seat !== position.turn || !allows(position, move)) {
        client.send("refused");
        return;
      }
      play(position, move, shuffle);
      this.show(position);
    });
  }

  onJoin(client: Client) {
    const player = new Player();
    client.userData = { seat: this.state.players.length };
    this.state.players.push(player);
    client.view = new StateView();
    client.view.add(player);
    this.broadcastPatch();
  }

  private show(position: Position) {
    this.position = position;
    this.state.show(position);
    this.broadcastPatch();
  }
}

export async function serveColyseus(port: number, shuffle = fairShuffle) {
  const server = new Server({ transport: new WebSocketTransport(), greet: false });
  server.define("rabbit-chase", RabbitChaseRoom, { shuffle });
  await server.listen(port, "127.0.0.1");
}
