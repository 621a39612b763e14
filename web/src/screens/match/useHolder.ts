import { useRef, useState } from "preact/hooks";
import type { Visit } from "../../room/Visit";
import { useLasting } from "../../ui/useLasting";

/** Long enough to see one's own move land before the phone changes hands. */
const GLANCE_MS = 1400;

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
  const [{ id }, setTaken] = useState<{ id?: number }>({});
  const { shared } = visit;
  const players = visit.state?.room.players ?? [];
  // Everyone leans in to watch what the table plays out, and a new deal may come right after it.
  const watched = useRef(false);
  if (busy) watched.current = true;
  const putDown = watched.current && !busy && toAct !== null;
  const holder = putDown ? undefined : seats.find((own) => players[own]?.id === id);
  const seat = (shared ? holder : seats[0]) ?? null;
  const due = shared && toAct !== null && toAct !== seat && seats.includes(toAct);
  const covered = useLasting(due && !busy, GLANCE_MS) || (due && !busy && seat === null);
  return {
    seat,
    awaited: covered ? toAct : null,
    take: () => {
      watched.current = false;
      setTaken({ id: players[toAct ?? -1]?.id });
    },
  };
}
