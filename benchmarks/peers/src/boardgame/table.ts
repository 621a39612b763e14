/** Four boardgame.io players. They speak Socket.IO's frames directly, as its client is heavy. */

import { Line, post } from "../load/line.js";
import { Arrivals, numberAfter, type PeerTable, type View } from "../load/table.js";
import { legalMoves, type Position, SEATS } from "../rabbit-chase/rules.js";

const LOBBY = "/games/rabbit-chase";
const CONNECT = "40/rabbit-chase,";
const EVENT = "42/rabbit-chase,";
const STATE_ID = Buffer.from('"_stateID":');
const TURN = Buffer.from('"turn":');

interface Match {
  id: string;
  credentials: string[];
}

export class BoardgameTable implements PeerTable {
  private lines: Line[] = [];
  private frames: Buffer[] = [];
  private arrivals = new Arrivals();
  private match: Match = { id: "", credentials: [] };
  private booked: Match[] = [];

  constructor(private port: number) {}

  async open() {
    this.lines = await Promise.all(SEATS.map((seat) => this.connect(seat)));
    await this.rematch();
  }

  /** A rematch here costs five lobby requests. Booking ahead keeps them out of the measurement. */
  async book(matches: number) {
    while (this.booked.length < matches) this.booked.push(await this.create());
  }

  async rematch() {
    this.match = this.booked.pop() ?? (await this.create());
    this.arrivals.expect(SEATS.length);
    for (const seat of SEATS) {
      this.emit(seat, "sync", this.match.id, `${seat}`, this.match.credentials[seat], SEATS.length);
    }
    await this.arrivals.allAt(0);
  }

  get over() {
    return !this.frames[0].includes('"winners":null');
  }

  legal() {
    const { table, players, turn } = this.seen(this.turn);
    return legalMoves(table, turn, players[turn].hand);
  }

  play(move: object) {
    const { turn, match } = this;
    const playerID = `${turn}`;
    const payload = { type: "play", args: [move], playerID, credentials: match.credentials[turn] };
    this.emit(
      turn,
      "update",
      { type: "MAKE_MOVE", payload },
      this.arrivals.step,
      match.id,
      playerID,
    );
    return this.arrivals.next();
  }

  view(seat: number): View {
    const { table, turn, winners, players, secret } = this.seen(seat);
    const { [seat]: own, ...others } = players;
    const leaked = [...Object.values(others), ...Object.values(secret ?? {})];
    return { table, hand: own.hand, leaked, toAct: winners ? null : turn, winners };
  }

  private get turn() {
    return numberAfter(this.frames[0], TURN);
  }

  private seen(seat: number): Position {
    const [event, , data] = JSON.parse(this.frames[seat].toString("utf8", EVENT.length));
    return event === "sync" ? data.state.G : data.G;
  }

  private async create(): Promise<Match> {
    const size = { numPlayers: SEATS.length };
    const { matchID: id } = await post<{ matchID: string }>(this.port, `${LOBBY}/create`, size);
    const credentials = [];
    for (const seat of SEATS) {
      const player = { playerID: `${seat}`, playerName: `Player ${seat}` };
      const joined = await post<{ playerCredentials: string }>(
        this.port,
        `${LOBBY}/${id}/join`,
        player,
      );
      credentials.push(joined.playerCredentials);
    }
    return { id, credentials };
  }

  private connect(seat: number): Promise<Line> {
    return new Promise((connected) => {
      const line: Line = new Line(this.port, "/socket.io/?EIO=4&transport=websocket", (frame) => {
        const step = numberAfter(frame, STATE_ID);
        if (step >= 0) {
          this.frames[seat] = frame;
          this.arrivals.note(seat, step);
          return;
        }
        const text = frame.toString();
        if (text.startsWith("0")) line.send(CONNECT);
        else if (text.startsWith(CONNECT)) connected(line);
        else if (text === "2") line.send("3");
      });
    });
  }

  private emit(seat: number, ...event: unknown[]) {
    this.lines[seat].send(EVENT + JSON.stringify(event));
  }
}
