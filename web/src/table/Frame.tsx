import "./frame.css";
import type { ComponentChildren } from "preact";
import { useMemo, useRef } from "preact/hooks";
import type { Play, Player, Position, Shapes } from "../games/contract";
import { words } from "../i18n/words";
import type { Profile } from "../net/protocol";
import { mark, remarks } from "../room/players";
import { Face } from "../ui/Face";
import { Prompt, type PromptProps } from "./Prompt";
import { useNudge } from "./useNudge";

interface FrameProps extends PromptProps {
  class?: string;
  play: Play<Shapes>;
  position: Position<Shapes>;
  /** An earlier table that the game is still showing. */
  held: unknown;
  players: readonly (Player & Profile)[];
  /** The viewer's seat. */
  seat: number | null;
  /** Whether the prompt asks something of the viewer. */
  urgent: boolean;
  tools: ComponentChildren;
  /** One of the page's remarks, or the controls of a replay or a lesson. */
  aside?: ComponentChildren;
  /** The viewer has pressed something on the table. */
  onPress?(): void;
  children: ComponentChildren;
}

/** What surrounds a game's table in a match, a lesson and a replay alike. */
export function Frame(props: FrameProps) {
  const { position, urgent } = props;
  const turn = position.to_act === null ? "none" : urgent ? "mine" : "theirs";
  const frame = useRef<HTMLElement>(null);
  useNudge(frame, urgent);
  const strip = useMemo(
    () => <Strip {...props} />,
    [position, props.held, props.players, props.seat],
  );
  return (
    <main
      ref={frame}
      class={`match ${props.class ?? ""}`}
      data-step={position.step}
      data-turn={turn}
    >
      <h1 class="unseen">{props.title}</h1>
      {strip}
      <Prompt {...props} step={position.step} />
      <div class="tools">{props.tools}</div>
      <div class="aside">{props.aside}</div>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: it is no control, and only overhears */}
      <div
        class="felt"
        onClickCapture={props.onPress}
        onContextMenu={(event) => event.preventDefault()}
      >
        {props.children}
      </div>
    </main>
  );
}

function Strip({ play, position, held, players, seat: viewer }: FrameProps) {
  const text = words();
  return (
    <ol class={`strip strip-${players.length}`} aria-label={text.players}>
      {players.map((player, seat) => {
        const notes = [text.animals[player.avatar], ...remarks(player)];
        if (seat === viewer) notes.push(text.you);
        return (
          <li
            key={player.colour}
            class={`colour-${player.colour}${seat === viewer ? " viewer" : ""}`}
            aria-current={seat === position.to_act}
          >
            <Face player={player} mark={mark(player)} />
            <bdi class="one-line strip-name">{player.name}</bdi>
            <span class="unseen">({notes.join(", ")})</span>
            <span class="strip-note">
              <play.SeatNote table={held ?? position.table} seat={seat} player={player} />
            </span>
          </li>
        );
      })}
    </ol>
  );
}
