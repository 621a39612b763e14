import type { Advise, Move, Trail } from "../shapes";
import { effectOf } from "./step";

/** One of the Advisor's choices, and every colour that would lead the Hedgehog the same way. */
export interface Walk extends Advise {
  colours: Trail[];
}

/** Each path once, those that give `seat` the most coming first. */
export function walksOf(legal: readonly Move[], seat: number): Walk[] {
  const walks = new Map<string | undefined, Walk>();
  for (const move of legal) {
    if (move.type !== "advise") continue;
    const twin = walks.get(effectOf(move));
    if (twin) twin.colours.push(move.colour);
    else walks.set(effectOf(move), { ...move, colours: [move.colour] });
  }
  const gain = (walk: Walk) => walk.gains?.[seat] ?? 0;
  return [...walks.values()].sort((a, b) => gain(b) - gain(a) || a.path.length - b.path.length);
}
