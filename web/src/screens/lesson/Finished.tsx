import { useState } from "preact/hooks";
import type { Game } from "../../games/contract";
import { words } from "../../i18n/words";
import { Button } from "../../ui/Button";
import { goBack } from "../../ui/navigation";
import { Sheet } from "../../ui/Sheet";
import { GameSheet } from "../start/GameSheet";
import { useOverview } from "../start/useOverview";
import { lessonWords } from "./words";

interface FinishedProps {
  game: Game;
  /** The learner came from a room's lobby, and has a table to go back to. */
  inRoom: boolean;
  onRestart(): void;
}

export function Finished({ game, inRoom, onRestart }: FinishedProps) {
  const text = lessonWords();
  const [creating, setCreating] = useState(false);
  const { rooms, freshness } = useOverview();
  if (creating)
    return <GameSheet {...{ game, rooms, freshness }} onClose={() => setCreating(false)} />;
  return (
    <Sheet title={text.done} class="lesson-done">
      <span class="cover">
        <game.Cover />
      </span>
      <p>{text.doneAbout}</p>
      <Button
        look="primary big"
        icon="play"
        onClick={() => (inRoom ? goBack("") : setCreating(true))}
      >
        {text.playNow}
      </Button>
      <div class="pair">
        <Button icon="again" onClick={onRestart}>
          {text.again}
        </Button>
        <Button onClick={() => goBack("")}>{words().back}</Button>
      </div>
    </Sheet>
  );
}
