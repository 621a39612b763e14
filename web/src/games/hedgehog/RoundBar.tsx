import type { ComponentChildren } from "preact";
import { Avatar } from "../../art/Avatar";
import type { Player } from "../contract";
import { Acorn, Sign, Signpost } from "./art/signs";
import type { Camera } from "./forest/useCamera";
import type { Table } from "./shapes";
import { Choice } from "./turn/Choice";
import { tableWords } from "./words/table";

const ZOOM = 1.45;

interface RoleProps {
  title: string;
  player: Player | undefined;
  children: ComponentChildren;
}

function Role({ title, player, children }: RoleProps) {
  return (
    <div>
      <dt>{title}</dt>
      <dd class={`colour-${player?.colour}`}>
        {children}
        {player && <Avatar avatar={player.avatar} class="hh-avatar" />}
        <bdi class="hh-name">{player?.name}</bdi>
      </dd>
    </div>
  );
}

interface RoundBarProps {
  table: Table;
  players: readonly Player[];
  camera: Camera;
}

/** The round, its first player and its Advisor; and the zoom, which here covers no glade. */
export function RoundBar({ table, players, camera }: RoundBarProps) {
  const words = tableWords();
  return (
    <div class="hh-bar">
      <dl>
        <div>
          <dt>{words.round}</dt>
          <dd>{words.outOf(table.round, table.rounds)}</dd>
        </div>
        <Role title={words.first} player={players[table.first]}>
          <Acorn />
        </Role>
        <Role title={words.advisor} player={players[table.advisor]}>
          <Signpost />
        </Role>
      </dl>
      <Choice
        kind="hh-zoom"
        label={words.farther}
        onClick={camera.hidden.includes(true) ? () => camera.zoom(1 / ZOOM) : undefined}
      >
        <Sign name="farther" />
      </Choice>
      <Choice
        kind="hh-zoom"
        label={words.closer}
        onClick={camera.closest ? undefined : () => camera.zoom(ZOOM)}
      >
        <Sign name="closer" />
      </Choice>
    </div>
  );
}
