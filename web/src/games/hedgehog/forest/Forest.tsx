import { useMemo } from "preact/hooks";
import { Barriers, Glade } from "../art/Glade";
import { Sign } from "../art/signs";
import { course, deadEnds, HEADINGS, ORIGIN, same } from "../places";
import type { Place, Props } from "../shapes";
import type { Step } from "../turn/step";
import { gladeWords } from "../words/glades";
import { tableWords } from "../words/table";
import { CELL, Corners, Overlay, placed } from "./Cell";
import { TAPPABLE } from "./camera";
import { colourOf, Glades } from "./Glades";
import { Spots } from "./Spots";
import type { Camera } from "./useCamera";
import { useGestures } from "./useGestures";
import type { Stroll } from "./useStroll";
import { Wake, Walker } from "./Walker";

/** Where the Hedgehog waits for the opening glade. */
const WINGS: Place = [-1, 0];
const PAN_PIXELS = 3 * TAPPABLE;

interface ForestProps extends Pick<Props, "match" | "players"> {
  step: Step;
  stroll: Stroll | null;
  camera: Camera;
}

function PanButtons({ camera }: { camera: Camera }) {
  const buttons = HEADINGS.map(([east, south], side) => (
    <button
      key={side}
      type="button"
      class={`hh-pan hh-pan-${side}`}
      hidden={!camera.hidden[side]}
      tabIndex={-1}
      aria-label={tableWords().pan[side]}
      onClick={() => camera.pan([east * PAN_PIXELS, south * PAN_PIXELS])}
    >
      <Sign name="chevron" quarters={side} />
    </button>
  ));
  return <>{buttons}</>;
}

export function Forest({
  match: { table, events, step: turn },
  players,
  step,
  stroll,
  camera,
}: ForestProps) {
  const { view } = camera;
  const { trial } = step;
  const words = gladeWords();
  const [event] = events;
  const latest =
    event?.type === "lay" ? event.laid.at : event?.type === "turn" ? event.at : undefined;
  const glades = useMemo(
    () => <Glades forest={table.forest} players={players} latest={latest} stroll={stroll} />,
    [table, stroll, words, players.map(({ called }) => called).join()],
  );
  const tried = trial && [...table.forest.filter(({ at }) => !same(at, trial.at)), trial];
  const ringed = trial?.at ?? table.to_turn[0];
  const gestures = useGestures(camera);
  return (
    <section class="hh-forest" aria-label={words.forest(table.hedgehog)}>
      <div ref={camera.frame} class="hh-frame" {...gestures}>
        {view && (
          <div
            class={`hh-world${view.cell < TAPPABLE ? " hh-far" : ""}`}
            style={{
              transform: `scale(${view.cell / CELL}) translate(${-view.x * CELL}px,${-view.y * CELL}px)`,
            }}
          >
            {glades}
            {stroll && <Wake key={stroll.step} stroll={stroll} players={players} />}
            {!table.hedgehog && <div class="hh-cell hh-clearing" style={placed(ORIGIN)} />}
            {event?.type === "walk" && (
              <Overlay>
                <path class="hh-tracks" d={course([event.start, ...event.path])} />
              </Overlay>
            )}
            {trial && (
              <div key={`${trial.at}`} class="hh-cell hh-trial" style={placed(trial.at)}>
                <Glade face={trial} colour={colourOf(players, trial.owner)} />
              </div>
            )}
            <Overlay>
              <Barriers edges={deadEnds(tried ?? table.forest)} />
              {latest && !trial && <Corners at={latest} />}
              {ringed && <Corners at={ringed} glowing />}
            </Overlay>
            {step.marks}
            <Walker
              at={table.hedgehog ?? WINGS}
              stroll={stroll}
              cell={view.cell}
              aside={same(table.hedgehog, ringed)}
            />
            {step.spots && (
              <Spots
                key={turn}
                spots={step.spots}
                home={table.hedgehog ?? ORIGIN}
                camera={camera}
              />
            )}
          </div>
        )}
      </div>
      <PanButtons camera={camera} />
    </section>
  );
}
