import type { Colour, Player } from "../../contract";
import { Barriers, Glade } from "../art/Glade";
import { deadEnds, same } from "../places";
import type { LaidGlade, Place } from "../shapes";
import { gladeWords } from "../words/glades";
import { Floor, Overlay, placed } from "./Cell";
import { flipOf, type Stroll } from "./useStroll";

export function colourOf(players: readonly Player[], seat: number | null): Colour {
  return players[seat ?? 0]?.colour ?? "red";
}

interface GladesProps {
  forest: readonly LaidGlade[];
  players: readonly Player[];
  /** Where the last move laid or rotated a glade. */
  latest: Place | undefined;
  stroll: Stroll | null;
}

export function Glades({ forest, players, latest, stroll }: GladesProps) {
  const words = gladeWords();
  const rows = [...forest].sort((a, b) => a.at[1] - b.at[1] || a.at[0] - b.at[0]);
  return (
    <div class="hh-glades">
      <Floor forest={forest} />
      {rows.map((glade) => {
        const flip = stroll && flipOf(stroll, glade.at);
        const motion = flip ? " hh-turns-up" : same(glade.at, latest) ? " hh-latest" : "";
        return (
          <div
            key={`${glade.at}`}
            class={`hh-cell hh-glade${motion}`}
            style={{ ...placed(glade.at), animationDelay: flip ?? "" }}
            role="img"
            aria-label={`${players[glade.owner]?.called}: ${words.laid(glade)}`}
          >
            <Glade face={glade} colour={colourOf(players, glade.owner)} />
          </div>
        );
      })}
      <Overlay>
        <Barriers edges={deadEnds(forest)} />
      </Overlay>
    </div>
  );
}
