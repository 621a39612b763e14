import type { Animal, Colour, Position, Shapes } from "../games/contract";
export type Level = "easy" | "medium" | "hard";
export interface Profile {
  name: string;
  colour: Colour;
  avatar: Animal;
  bot: Level | null;
}
export interface Seated extends Profile {
  id: number;
  online: boolean;
  wins: number;
  stand_in?: true;
  moved?: { version: number; approved_by: string | null };
}
export interface Room {
  id: string;
  game: string;
  options: Record<string, unknown>;
  status: "lobby" | "playing" | "finished";
  host: number;
  hints: boolean;
  matches: number;
  last_finished: number | null;
  players: Seated[];
  proposal: { id: number; what: "takeback" | "abandon"; by: number; waiting: number[] } | null;
  claims: { id: number; seat: number }[];
}
export interface Match extends Position<Shapes> {
  number: number;
  commitment: string;
  taken_back?: number;
}
export interface State {
  type: "state";
  version: number;
  you: number | null;
  room: Room;
  match: Match | null;
}
export type Command = { type: string; [k: string]: unknown };
export interface Turn {
  step: number;
  seat: number;
  events: unknown[];
}
export interface Ok {
  type: "ok";
  id: number;
  version: number;
  hint?: { move: unknown; reason: unknown };
  turns?: Turn[];
  claim?: number;
  url?: string;
  qr?: string;
}
export interface Refusal {
  type: "error";
  id: number | null;
  error: string;
  detail: string;
}
export interface About {
  build: string;
}
export interface RoomSummary {
  room: string;
  url: string;
  game: string;
  status: Room["status"];
  players: Profile[];
}
export interface Created {
  room: string;
}
export interface Replay {
  record: {
    game: string;
    players: Profile[];
    moves: unknown[];
    outcome: { winners: number[]; scores: number[] };
  };
  positions: {
    to_act: number | null;
    table: unknown;
    events: unknown[];
    hands: unknown[][];
    revealed: unknown;
  }[];
}
export interface Point {
  chances: number[];
  turning: boolean;
  better: unknown;
}
export interface Review {
  status: "none" | "working" | "done";
  done: number;
  total: number;
  points: Point[];
}
export interface Practice {
  match: Match;
  suggestion: unknown;
}
