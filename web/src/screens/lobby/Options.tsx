import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { GAMES } from "../../games";
import type { Game } from "../../games/contract";
import type { Room } from "../../net/protocol";
import { hostCommand } from "../../room/command";
import { presented } from "../../room/players";
import type { Visit } from "../../room/Visit";
import { Choice, Switch } from "../../ui/Choice";
import { PlayerTile } from "../../ui/Face";
import { lobbyWords } from "./words";

interface OptionsProps {
  visit: Visit;
  room: Room;
  game: Game;
  children: ComponentChildren;
}

type Setup = Pick<Room, "game" | "options">;

/** The setup as last asked for. Options are replaced whole, so a quick second tap builds on it. */
function useSetup(visit: Visit, room: Room): [Setup, (setup: Setup) => void] {
  const [asked, setAsked] = useState<(Setup & { storedAs?: number }) | null>(null);
  const ask = async (setup: Setup) => {
    setAsked(setup);
    const reply = await hostCommand(visit, { type: "configure", ...setup });
    setAsked((last) => (last === setup ? reply && { ...setup, storedAs: reply.version } : last));
  };
  // The reply may come before the state.
  const shown = (visit.state?.version ?? 0) >= (asked?.storedAs ?? Infinity);
  return [asked && !shown ? asked : room, ask];
}

export function Options({ visit, room, game, children }: OptionsProps) {
  const text = lobbyWords();
  const disabled = visit.hostSeat === null;
  const [setup, ask] = useSetup(visit, room);
  const setOption = (key: string, value: unknown) => {
    // These are still the options of the game that is being put away.
    if (setup.game !== room.game) return;
    ask({ game: room.game, options: { ...setup.options, [key]: value } });
  };
  const options = setup.game === room.game ? { ...room.options, ...setup.options } : room.options;
  return (
    <div class="card stack">
      <Choice
        label={text.game}
        class="games"
        value={setup.game}
        disabled={disabled}
        onChange={(name) => ask({ game: name, options: {} })}
        choices={GAMES.map((other) => ({
          value: other.name,
          label: (
            <>
              <span class="cover">
                <other.Cover />
              </span>
              {other.words().title}
            </>
          ),
        }))}
      />
      {game.words().options.map(({ key, label, choices }) => {
        const value = options[key];
        // Another client may have set a value that this page does not offer.
        const offered = choices.some((choice) => choice.value === value);
        return (
          <Choice<unknown>
            key={key}
            {...{ label, value, disabled }}
            choices={offered ? choices : [...choices, { value, label: String(value) }]}
            onChange={(chosen) => setOption(key, chosen)}
          />
        );
      })}
      {children}
      <HintSwitch visit={visit} room={room} />
    </div>
  );
}

export function HintSwitch({ visit, room }: { visit: Visit; room: Room }) {
  return (
    <Switch
      label={lobbyWords().hints}
      on={room.hints}
      disabled={visit.hostSeat === null}
      onChange={(hints) => hostCommand(visit, { type: "configure", hints })}
    />
  );
}

interface WhoStartsProps {
  room: Room;
  game: Game;
  /** A player's id, or null to leave it to the server. */
  starter: number | null;
  onChange(starter: number | null): void;
}

export function WhoStarts({ room, game, starter, onChange }: WhoStartsProps) {
  const text = lobbyWords();
  const choices = presented(room.players).map((player) => ({
    value: player.id,
    label: <PlayerTile player={player} />,
  }));
  return (
    <Choice<number | null>
      label={game.words().whoStarts}
      class="players"
      value={choices.some(({ value }) => value === starter) ? starter : null}
      choices={[{ value: null, label: room.matches ? text.inTurn : text.byChance }, ...choices]}
      onChange={onChange}
    />
  );
}
