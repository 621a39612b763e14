import type { ComponentChildren } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { useAfterPaint } from "../../../../ui/useAfterPaint";
import { ORIGIN, same } from "../../places";
import type { Place } from "../../shapes";
import { pointsOf } from "../../walks";
import { gladeWords } from "../../words/glades";
import { PanButtons } from "../camera/CameraButtons";
import type { Camera } from "../camera/useCamera";
import { useGestures } from "../camera/useGestures";
import { CELL } from "./Cell";
import { PawPrints, PinnedPawPrints } from "./PawPrints";
import { Scenery, type SceneryProps } from "./Scenery";
import { Spots } from "./Spots";
import { Walker } from "./Walker";

/** Where the Hedgehog waits for the opening glade. */
const WINGS: Place = [-1, 0];

interface ForestProps extends SceneryProps {
  camera: Camera;
  /** How many the Hedgehog has collected in the walk that is being played back. */
  treats: number;
  /** Floats over the top of the forest, where the camera frames nothing. */
  bar: ComponentChildren;
}

export function Forest({ camera, treats, bar, ...scene }: ForestProps) {
  const { match, step, playback, walking, spotlight, overview, retrace, skip, marked } = scene;
  const { hedgehog, to_turn, phase } = match.table;
  const home = hedgehog ?? ORIGIN;
  const { view, show } = camera;
  const gestures = useGestures(camera);
  // Panning and zooming change one transform, and must not redraw what lies under it.
  const scenery = useMemo(
    () => <Scenery {...scene} />,
    [step, playback, walking, spotlight, overview, retrace, !skip, marked],
  );

  const undrawn = walking || spotlight !== null;
  const leads = (!undrawn && step.leads) || [];
  const pins = camera.pin(leads, [home, ...(step.trials ?? []).map(({ at }) => at)]);
  const unpinned = (at: Place) => !pins.some((pin) => same(pin.at, at));
  const pinnedPlaces = pins.map(({ at }) => at).join();
  const paws = useMemo(
    () => <PawPrints leads={leads.filter(unpinned)} />,
    [leads.join(), pinnedPlaces],
  );
  // The buttons are drawn a frame late, and a tap in that frame must add to the newest choice.
  const newest = useRef(step);
  newest.current = step;
  const choose = (at: Place) => newest.current.spots?.find((spot) => same(spot.at, at))?.choose();
  const offered = useMemo(() => {
    const spots = step.spots?.filter(({ kind, at }) => kind !== "lead" || unpinned(at));
    return spots && !undrawn && <Spots key={match.step} {...{ spots, home, show, choose }} />;
  }, [step, undrawn, pinnedPlaces]);
  // The scenery shows the places, and their sixty buttons can follow.
  const spots = useAfterPaint(offered);

  const walk = retrace?.walk ?? playback?.walk;
  const carried = retrace ? pointsOf(retrace.walk).length : treats;
  // Enlarged, a layer would blur.
  const layered = view && view.cell <= CELL;
  return (
    <section class="hh-forest" aria-label={gladeWords().forest(hedgehog)}>
      <div class="hh-frame" {...(skip ? { onClick: skip } : gestures)}>
        <div ref={camera.frame} class="hh-viewport">
          {view && (
            <div
              class={`hh-world${layered ? " hh-layered" : ""}${overview ? " hh-overview" : ""}`}
              style={{
                transform: `scale(${view.cell / CELL}) translate(${-view.x * CELL}px,${-view.y * CELL}px)`,
              }}
            >
              {scenery}
              {paws}
              <Walker
                at={retrace?.places[retrace.places.length - 1] ?? hedgehog ?? WINGS}
                stride={retrace ?? playback}
                treats={walk ? Array(carried).fill(walk.colour) : []}
                cell={view.cell}
                aside={to_turn.some((at) => same(at, hedgehog)) || spotlight !== null}
              />
              {phase !== "over" && spots}
            </div>
          )}
        </div>
      </div>
      {bar}
      <div class="hh-edges">
        <PinnedPawPrints pins={pins} spots={step.spots ?? []} />
        <PanButtons camera={camera} />
      </div>
    </section>
  );
}
