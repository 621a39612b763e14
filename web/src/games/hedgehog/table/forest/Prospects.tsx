import { useMemo } from "preact/hooks";
import { AfterPaint } from "../../../../ui/AfterPaint";
import { Glade } from "../../art/Glade";
import type { LaidGlade, Props } from "../../shapes";
import type { Step } from "../../turn/step";
import { placesOf, walksOf } from "../../turn/walks";
import { latestPlace } from "../highlights";
import { ORIGIN, same } from "../places";
import { placed } from "./Cell";
import { colourOf } from "./Glades";
import { Shade } from "./Shade";
import { Ways } from "./Ways";

/** Among so few, the walks stand out with no shade on the rest. */
const FEW_GLADES = 8;

/**
 * The turn that is being chosen: the walks, the free places and the glade that is being tried.
 * A tap shows that glade at once, and the walk that it makes a frame later, while the glade lands.
 */
export function Prospects({
  match,
  players,
  step,
}: Pick<Props, "match" | "players"> & { step: Step }) {
  const { forest, hedgehog, walks, to_turn } = match.table;
  const { previews = [], trial, suggested } = step;
  const start = hedgehog ?? ORIGIN;
  // These span the forest, so they stay as they are for the whole turn, and a tap repaints little.
  const [shade, ways] = useMemo(
    () => [
      <Shade
        key="shade"
        forest={forest}
        lit={[start, ...placesOf(walks), latestPlace(match), to_turn[0]]}
      />,
      <Ways key="ways" walks={walksOf(walks, 0)} start={start} forest={forest} />,
    ],
    [match.table],
  );
  const joined = placesOf(previews).filter((at) => !placesOf(walks).some((lit) => same(lit, at)));
  const unshaded = forest.filter((glade) => joined.some((at) => same(at, glade.at)));
  const copy = (glade: LaidGlade, look: string) => (
    <div key={`${look} ${glade.at}`} class={`hh-cell ${look}`} style={placed(glade.at)}>
      <Glade face={glade} colour={colourOf(players, glade.owner)} />
    </div>
  );
  const around = { start, forest: [...forest, trial, suggested].filter((glade) => !!glade) };
  return (
    <>
      {forest.length > FEW_GLADES && shade}
      {step.marks}
      <AfterPaint of={match}>{unshaded.map((glade) => copy(glade, "hh-unshaded"))}</AfterPaint>
      {suggested && copy(suggested, "hh-ghost")}
      {trial && copy(trial, "hh-trial")}
      <AfterPaint of={match}>
        <div class={previews.length ? "hh-passed-over" : ""}>{ways}</div>
        {previews.length > 1 && <Ways {...around} walks={previews.slice(1)} />}
        {previews.length > 0 && <Ways {...around} walks={previews.slice(0, 1)} bold />}
      </AfterPaint>
    </>
  );
}
