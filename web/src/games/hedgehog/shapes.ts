import type { TableProps } from "../contract";

export type Place = readonly [number, number];
export type Trail = "berry" | "apple" | "mushroom";
export type Back = "straight" | "turning";
export type Edges = readonly [Trail, Trail, Trail, Trail];
type FullGlade = { at: Place; owner: number; side: "full"; back: Back; edges: Edges };
type EmptyGlade = { at: Place; owner: number; side: "empty"; back: Back; rotation: number };
export type LaidGlade = FullGlade | EmptyGlade;
export type HandGlade = { edges: Edges; back: Back };
export type Lay = { type: "lay"; glade: number; at: Place; rotation: number };
export type Advise = {
  type: "advise";
  colour: Trail;
  path: readonly Place[];
  gains?: readonly number[];
};
export type Turn = { type: "turn"; at: Place; rotation: number };
export type Move = Lay | Advise | Turn | { type: "stay" };
export type WalkEvent = {
  type: "walk";
  seat: number;
  colour: Trail;
  start: Place;
  path: readonly Place[];
  removed: readonly EmptyGlade[];
  turned: readonly FullGlade[];
  gains: readonly number[];
};
export type Event =
  | WalkEvent
  | { type: "lay"; seat: number; glade: number; laid: FullGlade; opening: boolean; forced: boolean }
  | { type: "stay"; seat: number; at: Place }
  | { type: "turn"; seat: number; at: Place; rotation: number }
  | { type: "round"; round: number; first: number; advisor: number };
export type Reason = {
  code:
    | "opening"
    | "on_his_way"
    | "blocks_trail"
    | "only_walk"
    | "out_of_the_way"
    | "longest_for_you"
    | "best_lead"
    | "walk_gains"
    | "no_walk"
    | "turn_for_you"
    | "turn_plain";
  points: number;
};
export interface Table {
  forest: readonly LaidGlade[];
  hedgehog: Place | null;
  phase: "lay" | "advise" | "tidy" | "over";
  round: number;
  rounds: number;
  first: number;
  advisor: number;
  to_turn: readonly Place[];
  hands: readonly (readonly Back[])[];
  piles: readonly number[];
  scores: readonly number[];
  breakdown: readonly { forest: number; pile: number }[];
}

/** What can be seen of a glade that lies one side up. */
export type Face = { side: "full"; edges: Edges } | { side: "empty"; back: Back; rotation: number };

export interface HedgehogShapes {
  table: Table;
  card: HandGlade;
  move: Move;
  event: Event;
  reason: Reason;
  revealed: unknown;
}

export type Props = TableProps<HedgehogShapes>;
