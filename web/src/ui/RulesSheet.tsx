import type { Game } from "../games/contract";
import { explainRefusal } from "../i18n/refusals";
import { words } from "../i18n/words";
import { Link } from "./navigation";
import { Sheet } from "./Sheet";
import { useLoaded } from "./useLoaded";

interface RulesSheetProps {
  game: Game;
  /** Whether to offer the lesson, which would take a player away from the table. */
  lesson?: boolean;
  onClose(): void;
}

export function RulesSheet({ game, lesson = false, onClose }: RulesSheetProps) {
  const guide = useLoaded(game.loadGuide);
  const text = words();
  return (
    <Sheet title={game.words().title} class="wide" onClose={onClose}>
      {lesson && (
        <Link to={`learn/${game.name}`} class="button">
          {text.learn}
        </Link>
      )}
      {guide && guide !== "failed" ? (
        <div>
          <guide.Rules />
        </div>
      ) : (
        <p role="status">{guide ? explainRefusal("offline") : text.wait}</p>
      )}
    </Sheet>
  );
}
