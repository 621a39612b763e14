import { useEffect, useMemo, useReducer } from "preact/hooks";
import { checkServer } from "../net/build";
import { complain } from "../ui/Complaint";
import { saveRoom } from "./saved";
import { Visit } from "./Visit";

/** Stays in the room for as long as the component is shown. */
export function useVisit(room: string, common: boolean): Visit {
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  const visit = useMemo(() => new Visit(room, common, redraw), [room, common]);

  useEffect(() => {
    const leaving = new Set<() => void>();
    const listen = (target: EventTarget, type: string, listener: () => void) => {
      target.addEventListener(type, listener);
      leaving.add(() => target.removeEventListener(type, listener));
    };
    const wake = () => document.hidden || visit.wake();
    const takeOfferedSeat = () => {
      const code = new URLSearchParams(location.hash.slice(1)).get("seat");
      if (!code) return;
      history.replaceState(history.state, "", location.pathname);
      void visit.takeOver(code).then(complain);
    };
    listen(document, "visibilitychange", wake);
    listen(window, "pageshow", wake);
    listen(window, "online", wake);
    listen(window, "hashchange", takeOfferedSeat);
    listen(window, "storage", () => visit.update());
    takeOfferedSeat();
    visit.update();
    void checkServer();
    return () => {
      for (const leave of leaving) leave();
      visit.end();
    };
  }, [visit]);

  const { game, status, players = [] } = visit.state?.room ?? {};
  const names = JSON.stringify(players.map(({ name }) => name));
  const waiting = status === "lobby";
  const seated = visit.seats.length > 0;
  useEffect(() => {
    if (!seated || !game) return;
    // Whoever waits in the lobby has missed all of a match that begins while they are away.
    saveRoom(room, { game, names: JSON.parse(names), ...(waiting && { seen: 0 }) });
  }, [room, seated, game, names, waiting]);

  return visit;
}
