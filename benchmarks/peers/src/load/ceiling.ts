/** Four sockets of the bare server, which has no rules and takes any move. */

import { SEATS } from "../rabbit-chase/rules.js";
import { Line } from "./line.js";
import { Arrivals, numberAfter, type Table } from "./table.js";

const STEP = Buffer.from('"step":');

export class CeilingTable implements Table {
  private static rooms = 0;
  readonly over = false;
  private lines: Line[] = [];
  private arrivals = new Arrivals();

  constructor(private port: number) {}

  open() {
    const path = `/${++CeilingTable.rooms}`;
    this.arrivals.expect(SEATS.length);
    this.lines = SEATS.map(
      (seat) =>
        new Line(this.port, path, (frame) => {
          const step = numberAfter(frame, STEP);
          if (step >= 0) this.arrivals.note(seat, step);
        }),
    );
    return this.arrivals.allAt(0);
  }

  async rematch() {}

  legal() {
    return [{ type: "hop", card: 0, to: [2, 3] }];
  }

  play(move: object) {
    const { step } = this.arrivals;
    this.lines[step % SEATS.length].send(JSON.stringify({ type: "move", id: step, step, move }));
    return this.arrivals.next();
  }
}
