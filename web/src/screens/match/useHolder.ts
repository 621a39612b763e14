import { useState } from "preact/hooks";
import type { Visit } from "../../room/Visit";
import { useLasting } from "../../ui/useLasting";

/** Long enough to see one's own move land before the phone changes hands. */
const GLANCE_MS = 900;

export interface Holder {
  /** Whose hand is on the screen. */
  seat: number | null;
  /** Who must take the phone next, while the cover is up. */
  awaited: number | null;
  take(): void;
}

/** On a shared phone a hand is shown only once its player has said that they hold the phone. */
export function useHolder(
  visit: Visit,
  seats: number[],
  toAct: number | null,
  busy: boolean,
): Holder {
  const [id, setId] = useState<number | null>(null);
  const { shared } = visit;
  const players = visit.state?.room.players ?? [];
  const seat = (shared ? seats.find((own) => players[own]?.id === id) : seats[0]) ?? null;
  const due = shared && toAct !== null && toAct !== seat && seats.includes(toAct);
  const covered = useLasting(due && !busy, GLANCE_MS) || (due && seat === null);
  return {
    seat,
    awaited: covered ? toAct : null,
    take: () => setId(players[toAct ?? -1]?.id ?? null),
  };
}
