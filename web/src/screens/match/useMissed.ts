import { useEffect, useRef, useState } from "preact/hooks";
import { useVisible } from "../../device/screen";
import type { Turn } from "../../net/protocol";
import { savedRoom, saveRoom } from "../../room/saved";
import type { Visit } from "../../room/Visit";

/** The moves made while this page was hidden, closed or cut off. */
export function useMissed(visit: Visit, step: number): [Turn[], () => void] {
  const [turns, setTurns] = useState<Turn[]>([]);
  const visible = useVisible();
  const seen = useRef(savedRoom(visit.room).seen);
  const followed = useRef<number | null>(null);
  const { returns } = visit;
  const seated = visit.seats.length > 0;

  useEffect(() => {
    if (!visible) followed.current = null;
    if (!visible || !seated) return;
    const since = seen.current;
    if (followed.current !== returns && since !== undefined && since < step) {
      void visit.send(null, { type: "recap", since }).then((reply) => {
        const all = reply.type === "ok" ? (reply.turns ?? []) : [];
        setTurns(all.filter((turn) => turn.step < step && !visit.seats.includes(turn.seat)));
      });
    }
    followed.current = returns;
    seen.current = step;
    saveRoom(visit.room, { seen: step });
  }, [visit, visible, seated, returns, step]);

  return [turns, () => setTurns([])];
}
