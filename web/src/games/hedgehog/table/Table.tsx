import { useEffect, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { AfterPaint } from "../../../ui/AfterPaint";
import { useAfterPaint } from "../../../ui/useAfterPaint";
import { Sign } from "../art/signs";
import type { Props } from "../shapes";
import { Choice } from "../turn/Choice";
import { alike } from "../turn/step";
import { useTurn } from "../turn/useTurn";
import { gladeWords } from "../words/glades";
import { tableWords } from "../words/table";
import { ZoomButtons } from "./camera/CameraButtons";
import { shotOf } from "./camera/shot";
import { useCamera } from "./camera/useCamera";
import { Forest } from "./forest/Forest";
import { useStroll } from "./forest/useStroll";
import { Gains } from "./Gains";
import { Mats } from "./Mats";
import { Roles } from "./Roles";
import { useNews } from "./useNews";
import "./table.css";
import "./mats.css";
import "./score.css";
import "./forest/forest.css";
import "./forest/marks.css";
import "./forest/stroll.css";
import "../turn/tray.css";

export function Table(props: Props) {
  const { match, players, seat, pending, shown, open, large } = props;
  const { table } = match;
  const words = tableWords();
  const playing = seat !== null && table.phase !== "over";
  const { step, begun, spotlight } = useTurn(props);
  const { ready, previews: [preview] = [] } = step;

  const { stroll, progress } = useStroll(props);
  // A player need not wait for the Hedgehog: their first tap brings their own turn forward. That
  // redraws the whole forest, so the tray answers the tap first.
  const answered = useAfterPaint(begun);
  const strolling = !!stroll && !(begun && answered);
  const camera = useCamera(shotOf({ ...props, spotlight }, step, strolling ? stroll : null));

  const news = useNews(props);
  const prompt = step.prompt ?? (stroll && table.phase === "over" ? words.lastWalk : news);
  // A new position brings its words with it. After a tap they wait until the choice has been drawn.
  useLayoutEffect(() => props.prompt(prompt), [match]);
  useEffect(() => props.prompt(prompt), [prompt]);

  const tray = useRef<HTMLElement>(null);
  function confirm(event: MouseEvent) {
    if (!ready) return;
    props.play(ready);
    // A keyboard begins its next turn from the tray, rather than from past the end of the table.
    if (!event.detail) tray.current?.focus();
  }

  const [last] = match.events;
  const { piles } = progress?.table ?? table;
  const mats = useMemo(
    () => <Mats {...{ match, players, open, piles }} />,
    [table, players, open, piles.join()],
  );
  const roles = useMemo(() => <Roles table={table} players={players} />, [table, players]);
  const forecast = preview?.gains && !strolling && spotlight === null && (
    <Gains walk={preview} players={players} />
  );
  const bar = (
    <div class="hh-bar">
      <AfterPaint of={match}>{forecast || roles}</AfterPaint>
      <ZoomButtons camera={camera} />
    </div>
  );
  return (
    <div class={`hh-table${playing ? "" : " hh-watched"}${large ? " hh-large" : ""}`}>
      {mats}
      {playing && (
        <section ref={tray} class="hh-tray" tabIndex={-1} aria-label={words.tray}>
          <div class={`hh-choices${step.inviting ? " hh-inviting" : ""}`}>{step.choices}</div>
          {step.beside}
        </section>
      )}
      <Forest
        {...{ match, players, step, stroll, strolling, spotlight, camera, bar }}
        treats={progress?.treats ?? 0}
      />
      {playing && (
        <div class="hh-last">
          <Choice
            kind="hh-round hh-confirm"
            label={words.done}
            pointed={!pending && alike(ready, shown)}
            onClick={ready && !pending ? confirm : undefined}
          >
            <Sign name="done" />
          </Choice>
        </div>
      )}
      <p class="unseen hh-told" aria-live="polite">
        <AfterPaint of={match}>{step.told}</AfterPaint>
      </p>
      <p class="unseen" aria-live="polite">
        {last?.type === "lay" && gladeWords().laid(last.laid)}
      </p>
    </div>
  );
}
