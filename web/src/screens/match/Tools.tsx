import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Game, Play, Shapes } from "../../games/contract";
import { words } from "../../i18n/words";
import type { Match, Room } from "../../net/protocol";
import type { Visit } from "../../room/Visit";
import { RoundButton } from "../../ui/Button";
import { RulesSheet } from "../../ui/RulesSheet";
import { Menu } from "./Menu";
import { Result } from "./Result";
import { matchWords } from "./words";

interface ToolsProps {
  visit: Visit;
  room: Room;
  match: Match;
  game: Game;
  play: Play<Shapes>;
  /** Who holds the phone. */
  seat: number | null;
  /** The table has played its last move out. */
  ended: boolean;
  onArrange(): void;
  /** The hint's button. */
  children: ComponentChildren;
}

/** The round buttons beside the prompt, and the sheets that they open. */
export function Tools(props: ToolsProps) {
  const { visit, room, match, game, play, seat, ended, onArrange } = props;
  const text = { ...words(), ...matchWords() };
  const [sheet, setSheet] = useState<"menu" | "rules" | "none" | null>(null);
  const close = () => setSheet(null);
  return (
    <>
      {ended && <RoundButton icon="crown" label={text.result} onClick={close} />}
      {props.children}
      <RoundButton icon="rules" label={text.rules} onClick={() => setSheet("rules")} />
      <RoundButton icon="menu" label={text.menu} onClick={() => setSheet("menu")} />
      {sheet === "rules" && <RulesSheet game={game} onClose={close} />}
      {sheet === "menu" && <Menu {...{ visit, room, match, seat }} onClose={close} />}
      {sheet === null && ended && (
        <Result {...{ visit, room, match, play, onArrange }} onClose={() => setSheet("none")} />
      )}
    </>
  );
}
