import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { prefersReducedMotion } from "../../../../device/motion";
import { sound } from "../../../../device/sound";
import type { LaidGlade, Place, Props, Table, WalkEvent } from "../../shapes";
import { same } from "../places";

const STEP_MS = 520;
const LONGEST_WALK_MS = 3600;
/** The Hedgehog waits this long for the camera to reach him. */
export const SETTING_OFF_MS = 350;
export const FLIGHT_MS = 700;
/** The last glade has yet to turn over, or to fly off to its pile. */
const TIDYING_MS = 900;

/** The animation of a walk. It is drawn over the table, which is already up to date and playable. */
export interface Stroll {
  step: number;
  walk: WalkEvent;
  /** The table as the walk left it. */
  after: Table;
  places: readonly Place[];
  /** The glades that bring their owners a point each, as they lay before, in the order walked. */
  scoring: readonly LaidGlade[];
  /** Milliseconds from one glade to the next. */
  pace: number;
}

function strollOf(walk: WalkEvent, after: Table, step: number): Stroll {
  const places = [walk.start, ...walk.path];
  const tidied = [...walk.removed, ...walk.turned];
  const scoring = places.flatMap((place) => tidied.filter(({ at }) => same(at, place)));
  const pace = Math.min(STEP_MS, LONGEST_WALK_MS / walk.path.length);
  return { step, walk, after, places, scoring, pace };
}

/** Milliseconds from the stroll's beginning until the Hedgehog is at `place`. */
export function reachedAt({ places, pace }: Stroll, place: Place): number {
  return Math.round(SETTING_OFF_MS + places.findIndex((walked) => same(walked, place)) * pace);
}

export function leftAt(stroll: Stroll, place: Place): number {
  return reachedAt(stroll, place) + Math.round(0.6 * stroll.pace);
}

function piledAt(stroll: Stroll, place: Place): number {
  return leftAt(stroll, place) + FLIGHT_MS;
}

/** When the glade at `place` turns over, as a CSS delay, if it does. */
export function flipOf(stroll: Stroll, place: Place): string | null {
  return stroll.walk.turned.some(({ at }) => same(at, place)) ? `${leftAt(stroll, place)}ms` : null;
}

/** How far a stroll has got. */
interface Progress {
  /** Its scores and piles count only what has happened so far. */
  table: Table;
  treats: number;
}

function progressOf(stroll: Stroll, ms: number): Progress {
  const { after, scoring, walk } = stroll;
  const ahead = scoring.filter(({ at }) => reachedAt(stroll, at) > ms);
  const unpiled = walk.removed.filter(({ at }) => piledAt(stroll, at) > ms);
  const less = (glades: readonly LaidGlade[]) => (count: number, seat: number) =>
    count - glades.filter(({ owner }) => owner === seat).length;
  return {
    table: {
      ...after,
      scores: after.scores.map(less(ahead)),
      piles: after.piles.map(less(unpiled)),
    },
    treats: scoring.length - ahead.length,
  };
}

/**
 * The walk that is being animated, if any. In live play it goes on through the moves that follow
 * it; a takeback, a reconnection or a step of a replay ends it.
 */
export function useStroll({ match: { step, events, table }, replay, hold }: Props) {
  const shown = useRef({ step, stroll: null as Stroll | null, ms: 0 }).current;
  const [, redraw] = useState<object>();
  if (step !== shown.step) {
    const walk = events.find((event) => event.type === "walk");
    // A takeback is the next step too, but has no events.
    const follows = step === shown.step + 1 && events.length > 0;
    if (!follows || prefersReducedMotion()) shown.stroll = null;
    else if (walk) Object.assign(shown, { stroll: strollOf(walk, table, step), ms: 0 });
    else if (replay) shown.stroll = null;
    shown.step = step;
  }
  const { stroll } = shown;
  useLayoutEffect(() => {
    if (!stroll) return;
    const count = (ms: number) => {
      shown.ms = ms;
      hold(true, progressOf(stroll, ms).table);
      redraw({});
    };
    const countAt = (ms: number, note?: number) =>
      setTimeout(() => {
        if (note !== undefined) sound("treat", note);
        count(ms);
      }, ms);
    const end = () => {
      if (stroll.after.phase !== "over") sound("round");
      shown.stroll = null;
      redraw({});
    };
    count(0);
    const timers = [
      ...stroll.scoring.map(({ at }, note) => countAt(reachedAt(stroll, at), note)),
      ...stroll.walk.removed.map(({ at }) => countAt(piledAt(stroll, at))),
      setTimeout(end, SETTING_OFF_MS + stroll.places.length * stroll.pace + TIDYING_MS),
    ];
    return () => {
      timers.forEach(clearTimeout);
      hold(false);
    };
  }, [stroll]);
  return { stroll, progress: stroll && progressOf(stroll, shown.ms) };
}
