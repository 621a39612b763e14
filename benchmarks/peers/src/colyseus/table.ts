/** Four Colyseus players, each decoding its own patches. */

import { pack } from "@colyseus/msgpackr";
import { Decoder } from "@colyseus/schema";
import { Line, post } from "../load/line.js";
import { Arrivals, type PeerTable, type View } from "../load/table.js";
import { RABBIT_CARDS } from "../rabbit-chase/box.js";
import { legalMoves, SEATS } from "../rabbit-chase/rules.js";
import { RabbitChaseState } from "./state.js";

const JOIN_ROOM = 10;
const ROOM_DATA = 13;
const ROOM_STATE = 14;
const ROOM_STATE_PATCH = 15;

const heading = (type: string) => Buffer.concat([Buffer.of(ROOM_DATA), pack(type)]);
const START = heading("start");
const PLAY = heading("play");

interface Reservation {
  room: { processId: string; roomId: string };
  sessionId: string;
}

export class ColyseusTable implements PeerTable {
  private lines: Line[] = [];
  private states = SEATS.map(() => new RabbitChaseState());
  private arrivals = new Arrivals();

  constructor(private port: number) {}

  async open() {
    this.arrivals.expect(SEATS.length);
    let way = "create/rabbit-chase";
    for (const seat of SEATS) {
      const reservation = await post<Reservation>(this.port, `/matchmake/${way}`, {});
      this.lines.push(await this.connect(seat, reservation));
      way = `joinById/${reservation.room.roomId}`;
    }
    await this.rematch();
  }

  rematch() {
    this.lines[0].send(START);
    return this.arrivals.next();
  }

  get over() {
    return this.states[0].players.some((player) => player.won);
  }

  legal() {
    const { turn } = this.states[0];
    return legalMoves(this.meadow(turn), turn, this.hand(turn));
  }

  play(move: object) {
    this.lines[this.states[0].turn].send(Buffer.concat([PLAY, pack(move)]));
    return this.arrivals.next();
  }

  view(seat: number): View {
    const { round, deck, discards, topDiscard, turn } = this.states[seat];
    const players = [...this.states[seat].players];
    const winners = SEATS.filter((each) => players[each].won);
    return {
      table: {
        ...this.meadow(seat),
        round,
        track: players.map((player) => player.track),
        hands: players.map((player) => player.held),
        face_down: players.map((player) => player.faceDown),
        deck,
        discards,
        top_discard: RABBIT_CARDS[topDiscard] ?? null,
      },
      hand: this.hand(seat),
      leaked: players.filter((player, each) => each !== seat && player.hand !== undefined),
      toAct: winners.length > 0 ? null : turn,
      winners: winners.length > 0 ? winners : null,
    };
  }

  private meadow(seat: number) {
    const { meadow, x, y } = this.states[seat];
    return { meadow: meadow.split(" "), rabbit: [x, y] };
  }

  private hand(seat: number) {
    const { hand = "" } = this.states[seat].players[seat];
    return [...hand].map((card) => RABBIT_CARDS[card.charCodeAt(0)]);
  }

  private connect(seat: number, { room, sessionId }: Reservation): Promise<Line> {
    const decoder = new Decoder(this.states[seat]);
    const path = `/${room.processId}/${room.roomId}?sessionId=${sessionId}`;
    return new Promise((connected) => {
      const line: Line = new Line(this.port, path, (frame) => {
        if (frame[0] === JOIN_ROOM) return line.send(Buffer.of(JOIN_ROOM));
        if (frame[0] !== ROOM_STATE && frame[0] !== ROOM_STATE_PATCH) {
          throw new Error(`Colyseus refused: ${frame}`);
        }
        decoder.decode(frame, { offset: 1 });
        this.arrivals.note(seat, this.states[seat].step);
        if (frame[0] === ROOM_STATE) connected(line);
      });
    });
  }
}
