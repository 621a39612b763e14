import type { Game } from "../games/contract";
import { LazySheet } from "../ui/LazySheet";

export function RulesSheet({ game, onClose }: { game: Game; onClose(): void }) {
  return (
    <LazySheet title={game.words().title} class="wide" long load={game.loadGuide} onClose={onClose}>
      {({ Rules }) => (
        <div>
          <Rules />
        </div>
      )}
    </LazySheet>
  );
}
