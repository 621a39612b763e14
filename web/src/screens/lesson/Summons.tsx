import { useEffect, useState } from "preact/hooks";
import { chime } from "../../device/chime";
import { useReadAloud } from "../../device/speech";
import { presented } from "../../room/players";
import { useVisit } from "../../room/useVisit";
import { Button } from "../../ui/Button";
import { Face } from "../../ui/Face";
import { goBack } from "../../ui/navigation";
import { Sheet } from "../../ui/Sheet";
import { lessonWords } from "./words";

/** A learner who came from a lobby stays in its room, and is called back when the match begins. */
export function Summons({ room }: { room: string }) {
  const text = lessonWords();
  const visit = useVisit(room, false);
  const { state, seats } = visit;
  const [putOff, setPutOff] = useState("");
  const playing = state?.room.status === "playing" && seats.length > 0;
  const myTurn = playing && seats.includes(state.match?.to_act ?? -1);
  // Whoever reads on is called once more, when the others are waiting for their move.
  const call = playing ? `${state.room.matches} ${myTurn}` : "";
  const calling = call !== "" && call !== putOff;
  const title = myTurn ? text.awaited : text.begun;
  useReadAloud(calling ? title : "");
  useEffect(() => {
    if (calling) chime();
  }, [calling, call]);

  if (!calling || !state) return null;
  return (
    <Sheet title={title} class="summons" onClose={() => setPutOff(call)}>
      <div class="summons-faces">
        {presented(state.room.players).map((player) => (
          <Face key={player.id} player={player} />
        ))}
      </div>
      <Button look="primary big" icon="play" onClick={() => goBack("")}>
        {text.toTable}
      </Button>
    </Sheet>
  );
}
