import { useEffect, useState } from "preact/hooks";
import { complain } from "../ui/Complaint";
import { savedRoom, saveRoom } from "./saved";
import type { Visit } from "./Visit";

export interface NextUp {
  name: string | undefined;
  set(name: string | undefined): void;
}

/** A latecomer's wish to play the next match: the page takes a seat once this one is over. */
export function useNextUp(visit: Visit): NextUp {
  const [name, setName] = useState(savedRoom(visit.room).nextUp);
  const set = (nextUp: string | undefined) => {
    saveRoom(visit.room, { nextUp });
    setName(nextUp);
  };
  const between = visit.link === "open" && visit.state?.room.status !== "playing";
  useEffect(() => {
    if (!between || !name || visit.common) return;
    // Another tab may have been quicker.
    if (!savedRoom(visit.room).nextUp) return setName(undefined);
    saveRoom(visit.room, { nextUp: undefined });
    void visit.join(name).then((refusal) => {
      const nextUp = refusal === "already_started" ? name : undefined;
      saveRoom(visit.room, { nextUp });
      setName(nextUp);
      complain(refusal === "bad_request" ? "bad_name" : refusal);
    });
  }, [visit, between, name]);
  return { name, set };
}
