/** This tab's stay in a room: a line for each player who uses the device, or one to watch. */

import { checkServer } from "../net/build";
import { isUnsure, post, siteUrl } from "../net/http";
import { Line, type Link, type Reply } from "../net/Line";
import type { Command, State } from "../net/protocol";
import { newToken } from "../net/token";
import { savedRoom, saveRoom } from "./saved";

/** What happened to this device's seat, until the player has read it. */
export type News = "seat_lost" | "claim_refused";

export class Visit {
  /** The newest state of any line. For `you`, `hand` and `legal`, ask `viewOf`. */
  state: State | null = null;
  /** Why the room cannot be shown. */
  fault: string | null = null;
  news: News | null = null;
  /** Rises each time the device has been out of touch and is back. */
  returns = 0;
  /** Several players use this device. In a match it stays true, whoever may be holding it. */
  shared = false;

  private readonly lines = new Map<string | null, Line>();
  private asking = false;
  private readonly leaving = new WeakSet<Line>();
  private inTouch = false;
  private over = false;

  /** With `common`, it only watches, whatever seats this browser has. */
  constructor(
    readonly room: string,
    readonly common: boolean,
    private readonly redraw: () => void,
  ) {}

  get link(): Link {
    const links = this.present().map((line) => line.link);
    return links.length ? (links.find((link) => link !== "open") ?? "open") : "connecting";
  }

  /** A limit or an outage that the server gave as its reason for closing. */
  get turnedAway(): string | null {
    return this.present().find((line) => line.link !== "open")?.refusal ?? null;
  }

  /** The seats played from this device. */
  get seats(): number[] {
    return this.present()
      .flatMap((line) => line.state?.you ?? [])
      .sort();
  }

  get claiming(): boolean {
    return savedRoom(this.room).asked?.claim !== undefined;
  }

  /** The seat that this device gives the host's commands from, if it may. */
  get hostSeat(): number | null {
    if (!this.state) return null;
    const { host, players } = this.state.room;
    if (this.seats.includes(host)) return host;
    const away = !players[host]?.online || players[host]?.stand_in;
    return away ? (this.seats[0] ?? null) : null;
  }

  viewOf(seat: number | null): State | null {
    return this.lineOf(seat)?.state ?? null;
  }

  async send(seat: number | null, command: Command): Promise<Reply> {
    const line = this.lineOf(seat);
    if (!line) return { type: "error", id: null, error: "not_seated", detail: "", resent: false };
    if (command.type === "leave") this.leaving.add(line);
    return line.send(command);
  }

  /** Takes the next free seat. Answers with a refusal's code, or null. */
  join(name: string): Promise<string | null> {
    return this.ask("players", { name });
  }

  takeOver(code: string): Promise<string | null> {
    return this.ask("transfers", { code });
  }

  async claim(seat: number): Promise<string | null> {
    const token = newToken();
    const reply = await this.send(null, { type: "claim", seat, token });
    if (reply.type === "error") return reply.error;
    const claim = { id: reply.claim ?? 0, version: reply.version };
    saveRoom(this.room, { asked: { token, claim } });
    this.news = null;
    this.update();
    return null;
  }

  dismissNews(): void {
    this.news = null;
    this.redraw();
  }

  wake(): void {
    for (const line of this.lines.values()) line.wake();
  }

  end(): void {
    this.over = true;
    for (const line of this.lines.values()) line.close();
  }

  /** Brings the lines into agreement with the saved tokens and with what the server has said. */
  update(): void {
    if (this.over) return;
    for (const [token, line] of this.lines) this.hear(token, line);
    const wanted = this.fault ? [] : this.wantedTokens();
    for (const [token, line] of this.lines) {
      if (wanted.includes(token)) continue;
      line.close();
      this.lines.delete(token);
    }
    for (const token of wanted) if (!this.lines.has(token)) this.open(token);
    const playing = this.state?.room.status === "playing";
    this.shared = savedRoom(this.room).tokens.length > 1 || (this.shared && playing);
    const inTouch = this.link === "open";
    if (inTouch && !this.inTouch) this.returns += 1;
    this.inTouch = inTouch;
    this.redraw();
  }

  private async ask(route: string, body: object): Promise<string | null> {
    const { asked } = savedRoom(this.room);
    const token = asked && !asked.claim ? asked.token : newToken();
    this.asking = true;
    saveRoom(this.room, { asked: { token } });
    const answer = await post(`api/rooms/${this.room}/${route}`, { ...body, token });
    this.asking = false;
    if (answer.ok) this.adopt(token);
    else if (!isUnsure(answer.error)) saveRoom(this.room, { asked: undefined });
    this.update();
    return answer.ok ? null : answer.error;
  }

  private adopt(token: string): void {
    const tokens = [...new Set([...savedRoom(this.room).tokens, token])];
    saveRoom(this.room, { tokens, asked: undefined });
    this.news = null;
  }

  private hear(token: string | null, line: Line): void {
    const { tokens, asked } = savedRoom(this.room);
    if (line.link !== "ended") {
      if (token && token === asked?.token && line.state) this.adopt(token);
    } else if (line.refusal !== "bad_token") {
      this.fault = line.refusal;
      if (this.fault === "no_such_room") saveRoom(this.room, { tokens: [], asked: undefined });
    } else if (token === asked?.token) {
      saveRoom(this.room, { asked: undefined });
      if (asked.claim) this.news = "claim_refused";
    } else {
      saveRoom(this.room, { tokens: tokens.filter((other) => other !== token) });
      if (!this.leaving.has(line)) this.news = "seat_lost";
    }
  }

  private wantedTokens(): (string | null)[] {
    if (this.common) return [null];
    const { tokens, asked } = savedRoom(this.room);
    const wanted: (string | null)[] = [...tokens];
    // Someone who has just sat down goes on watching until the seat's own line has a state.
    const seated = tokens.some((token) => this.lines.get(token)?.state);
    if (tokens.length === 0 || (!seated && this.lines.has(null))) wanted.push(null);
    if (asked && !this.asking && this.isAnswered(asked.claim)) wanted.push(asked.token);
    return wanted;
  }

  private isAnswered(claim: { id: number; version: number } | undefined): boolean {
    if (!claim) return true;
    if (!this.state || this.state.version < claim.version) return false;
    return !this.state.room.claims.some(({ id }) => id === claim.id);
  }

  private open(token: string | null): void {
    const url = siteUrl(`api/rooms/${this.room}/socket`).replace(/^http/, "ws");
    let arrivals = 0;
    const onChange = () => {
      const { state } = line;
      // A socket's first state wins even if it is older: a restored backup winds the version back.
      const first = line.arrivals !== arrivals;
      arrivals = line.arrivals;
      if (state && line.link === "open" && (first || state.version >= (this.state?.version ?? 0))) {
        this.state = state;
      }
      this.update();
    };
    const line = new Line({ url, token, checkServer, onChange });
    this.lines.set(token, line);
  }

  /** The lines that have been let in; before any has, those that are trying. */
  private present(): Line[] {
    const lines = [...this.lines.values()];
    const admitted = lines.filter((line) => line.state);
    return admitted.length ? admitted : lines;
  }

  /** With null, any line: for what a watcher may ask too. */
  private lineOf(seat: number | null): Line | undefined {
    return this.present().find((line) => seat === null || line.state?.you === seat);
  }
}
