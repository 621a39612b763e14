import { useState } from "preact/hooks";
import type { Play, Player, Shapes } from "../../games/contract";
import type { Turn } from "../../net/protocol";
import { Notice } from "../../table/Notice";
import { RoundButton } from "../../ui/Button";
import { Face } from "../../ui/Face";
import { Sheet } from "../../ui/Sheet";
import { matchWords } from "./words";

interface MissedProps {
  turns: readonly Turn[];
  players: readonly Player[];
  play: Play<Shapes>;
  onClose(): void;
}

/** The newest of the missed moves, with all of them one tap away. */
export function Missed({ turns, players, play, onClose }: MissedProps) {
  const text = matchWords();
  const [listing, setListing] = useState(false);
  const told = turns.map((turn) => ({ ...turn, said: play.narrate(turn.events, players) }));
  if (!listing) {
    return (
      <Notice text={`${text.missed}: ${told[told.length - 1]?.said}`} onClose={onClose}>
        {told.length > 1 && (
          <RoundButton icon="list" label={text.allMissed} onClick={() => setListing(true)} />
        )}
      </Notice>
    );
  }
  return (
    <Sheet title={text.missed} onClose={onClose}>
      <ol class="stack missed">
        {told.map(({ step, seat, said }) => (
          <li key={step} class="asker">
            {players[seat] && <Face player={players[seat]} />}
            <p>{said}</p>
          </li>
        ))}
      </ol>
    </Sheet>
  );
}
