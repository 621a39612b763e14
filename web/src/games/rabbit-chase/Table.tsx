import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { Icon } from "../../ui/Icon";
import { useSize } from "../../ui/useSize";
import type { TableProps } from "../contract";
import { Charlie } from "./Charlie";
import { afterTap, type Choice, forfeitOf, mustForfeit, NOTHING, nextTap } from "./choice";
import { onScreen, quarters } from "./facing";
import { useLeadingFocus } from "./focus";
import { Hand } from "./Hand";
import { Hops } from "./Hops";
import { arrange } from "./layout";
import { Meadow } from "./Meadow";
import { OpenHands } from "./OpenHands";
import { Piles } from "./Piles";
import { RoundEnd, useRoundEnd } from "./RoundEnd";
import type { Hopped, RabbitChase } from "./shapes";
import { Finger } from "./signs";
import { Track } from "./Track";
import { promptFor, words } from "./words";

/** The choice made at this step; a new position starts afresh. */
function useChoice(step: number): [Choice, (choice: Choice) => void] {
  const [made, make] = useState({ step, choice: NOTHING });
  return [made.step === step ? made.choice : NOTHING, (choice) => make({ step, choice })];
}

/** Whether the position follows the last one drawn, so that its events are worth playing. */
function useFollows(step: number): boolean {
  const last = useRef({ step, follows: false });
  if (last.current.step !== step) last.current = { step, follows: step === last.current.step + 1 };
  return last.current.follows;
}

export function Table(props: TableProps<RabbitChase>) {
  const { match, players, seat, open, play, prompt, hold } = props;
  const { table, hand } = match;
  const say = words();
  const box = useRef<HTMLDivElement>(null);
  const { width, height } = useSize(box);
  const layout = arrange(width, height);
  const [choice, choose] = useChoice(match.step);
  const follows = useFollows(match.step);
  const { held, leaving, goOn } = useRoundEnd(match, props.replay);
  // A review marks its better move on the new deal.
  const ended = props.replay && props.shown ? undefined : held;
  useLeadingFocus(box);

  const viewer = table.sides[seat ?? 0] ?? "south";
  const legal = ended ? [] : match.legal;
  const shown = ended ? null : props.shown;
  const { round, meadow, rabbit } = ended ?? table;
  const charlie = onScreen(viewer, rabbit);
  const hop = match.events.find((event): event is Hopped => event.type === "hop");
  const trail = hop && !ended ? [hop.start, ...hop.way].map((at) => onScreen(viewer, at)) : null;
  const lastHopper = useRef(viewer);
  if (hop) lastHopper.current = table.sides[hop.seat] ?? viewer;
  const pointed = shown && legal.length > 0 ? nextTap(choice, shown) : null;
  const marked = legal.length === 0 && seat === match.to_act ? shown : null;
  const forfeit = forfeitOf(choice, legal);

  const line = ended
    ? say.ranOut(ended.ran_out === seat ? null : (players[ended.ran_out]?.called ?? ""))
    : promptFor(hand, legal, choice);
  useLayoutEffect(() => prompt(line), [prompt, line]);
  // The strip of players keeps the hands that the round ended with.
  useLayoutEffect(
    () => hold(Boolean(ended), ended && { ...table, hands: ended.advance }),
    [hold, ended, table],
  );

  useLayoutEffect(() => () => hold(false), [hold]);

  const track = useMemo(
    () => <Track track={table.track} goal={table.goal} players={players} />,
    [table, players],
  );
  const corner =
    mustForfeit(legal) && choice.card !== null ? (
      <button
        type="button"
        class="button primary rc-action"
        disabled={!forfeit}
        onClick={() => forfeit && play(forfeit)}
      >
        <Icon name="tick" />
        {say.done}
        {pointed === "done" && <Finger />}
      </button>
    ) : (
      <Piles table={table} quarters={quarters(viewer, lastHopper.current)} />
    );
  const tray = ended ? (
    <RoundEnd {...{ ended, players, leaving }} onOnward={props.large ? null : goOn} />
  ) : open ? (
    <OpenHands
      {...{ players, viewer, shown }}
      hands={open.hands}
      sides={table.sides}
      toAct={match.to_act}
    />
  ) : (
    <>
      {seat !== null && (
        <Hand
          {...{ hand, legal, choice, pointed, marked }}
          onTap={(card) => choose(afterTap(choice, card, legal))}
        />
      )}
      <div class="rc-corner">{corner}</div>
    </>
  );

  return (
    <div
      ref={box}
      class={`rc-table rc-${layout.shape}`}
      data-watching={seat === null}
      data-pending={props.pending}
      style={{
        "--meadow": `${layout.meadow}px`,
        "--hand": `${layout.card}px`,
        "--track": `${layout.track}px`,
      }}
    >
      {track}
      <Meadow
        {...{ viewer, round, meadow, charlie, players }}
        undersides={ended ? undefined : open?.revealed.undersides}
        sides={table.sides}
        toAct={ended ? null : match.to_act}
      >
        <Hops {...{ viewer, rabbit, hand, legal, choice, shown, trail }} onHop={play} />
        <Charlie at={charlie} way={follows ? trail : null} step={match.step} />
      </Meadow>
      <div class="rc-tray">{tray}</div>
    </div>
  );
}
