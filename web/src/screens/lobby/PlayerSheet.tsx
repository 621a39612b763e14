import { useState } from "preact/hooks";
import type { Animal, Colour } from "../../games/contract";
import { words } from "../../i18n/words";
import type { Command, Room, Seated } from "../../net/protocol";
import { command, hostCommand } from "../../room/command";
import { presented } from "../../room/players";
import type { Visit } from "../../room/Visit";
import { Button } from "../../ui/Button";
import { Choice } from "../../ui/Choice";
import { Face } from "../../ui/Face";
import { NameForm } from "../../ui/NameForm";
import { Sheet } from "../../ui/Sheet";
import { MoveSeat } from "../seats/MoveSeat";
import { seatWords } from "../seats/words";
import { lobbyWords } from "./words";

interface PlayerProps {
  visit: Visit;
  room: Room;
  seat: number;
  onClose(): void;
}

/** What a player may change of their own, and the host of anyone's. */
export function PlayerSheet(props: PlayerProps) {
  const { visit, room, seat, onClose } = props;
  const text = lobbyWords();
  const [moving, setMoving] = useState(false);
  const player = presented(room.players)[seat];
  if (!player) return null;
  if (moving) return <MoveSeat visit={visit} seat={seat} onClose={onClose} />;

  const mine = visit.seats.includes(seat);
  const hosting = visit.hostSeat !== null;
  const finish = (from: number | null, sent: Command) => () => {
    onClose();
    void command(visit, from, sent);
  };
  const moveUp = () => {
    const order = room.players.map(({ id }) => id).filter((id) => id !== player.id);
    order.splice(seat - 1, 0, player.id);
    onClose();
    void hostCommand(visit, { type: "reorder", order });
  };

  return (
    <Sheet title={player.called} onClose={onClose}>
      {mine && <Profile {...props} player={player} />}
      <div class="stack actions">
        {hosting && seat > 0 && (
          <Button icon="up" onClick={moveUp}>
            {text.moveUp}
          </Button>
        )}
        {mine && (
          <Button icon="phone" onClick={() => setMoving(true)}>
            {seatWords().moveSeat}
          </Button>
        )}
        {mine ? (
          <Button icon="close" onClick={finish(seat, { type: "leave" })}>
            {text.leave}
          </Button>
        ) : (
          <Button
            icon="close"
            onClick={finish(visit.hostSeat, { type: "remove", player: player.id })}
          >
            {text.remove}
          </Button>
        )}
      </div>
    </Sheet>
  );
}

function Profile({ visit, room, seat, player, onClose }: PlayerProps & { player: Seated }) {
  const text = lobbyWords();
  const { animals, colours } = words();
  const others = room.players.filter(({ id, bot }) => id !== player.id && !bot);
  const rename = async (name: string) => {
    const reply = await visit.send(seat, { type: "profile", name });
    if (reply.type === "error") return reply.error;
    onClose();
    return null;
  };
  const tile = (look: Partial<Seated>, name: string) => (
    <>
      <Face player={{ ...player, ...look }} />
      <span class={look.colour ? "" : "unseen"}>{name}</span>
    </>
  );
  return (
    <>
      <Choice
        label={text.animal}
        class="faces four"
        value={player.avatar}
        onChange={(avatar) => command(visit, seat, { type: "profile", avatar })}
        choices={(Object.keys(animals) as Animal[]).map((avatar) => ({
          value: avatar,
          label: tile({ avatar }, animals[avatar]),
          disabled: others.some((other) => other.avatar === avatar),
        }))}
      />
      <Choice
        label={text.colour}
        class="faces four"
        value={player.colour}
        onChange={(colour) => command(visit, seat, { type: "profile", colour })}
        choices={(Object.keys(colours) as Colour[]).map((colour) => ({
          value: colour,
          label: tile({ colour }, colours[colour]),
          disabled: others.some((other) => other.colour === colour),
        }))}
      />
      <NameForm label={text.name} action={text.rename} initial={player.name} onName={rename} />
      <hr />
    </>
  );
}
