import { useRef, useState } from "preact/hooks";
import type { Level } from "../../art/Opponent";
import type { Game } from "../../games/contract";
import { LessonLink } from "../../guide/LessonLink";
import { words } from "../../i18n/words";
import { showError } from "../../net/errors";
import { newToken } from "../../net/token";
import { NameForm } from "../../players/NameForm";
import { presented } from "../../players/people";
import { wishes } from "../../players/profile";
import { Button } from "../../ui/Button";
import { Switch } from "../../ui/Choice";
import { Icon } from "../../ui/Icon";
import { Link } from "../../ui/navigation";
import { Sheet } from "../../ui/Sheet";
import { Standings } from "../history/Standings";
import { Opponents } from "../opponents/Opponents";
import { gather, playBot, playIn } from "./begin";
import { Faces, namesIn } from "./RoomCard";
import { botRoom, type KnownRoom, listedRooms } from "./rooms";
import type { Freshness } from "./useOverview";
import { startWords } from "./words";

const MOST_OFFERED = 2;

interface GameSheetProps {
  game: Game;
  rooms: readonly KnownRoom[];
  freshness: Freshness;
  onClose(): void;
}

/** With whom to play a game: a bot at once, the family in its room, or people in a new one. */
export function GameSheet({ game, rooms, freshness, onClose }: GameSheetProps) {
  const text = startWords();
  // A room's number comes from its maker's token, so a repeated request makes no second room.
  const [[botToken = "", familyToken = ""]] = useState(() => [newToken(), newToken()]);
  const [busy, setBusy] = useState(false);
  // A refresh must not move a button under the finger. But the server's first answer is taken: the
  // saved rooms may lack an unfinished match, which a tap on an opponent would abandon.
  const known = useRef({ rooms, freshness });
  if (known.current.freshness !== "fresh") known.current = { rooms, freshness };
  const offered = listedRooms(known.current.rooms)
    .filter(({ missing }) => !missing)
    .slice(0, MOST_OFFERED);
  const duel = botRoom(known.current.rooms, game.name);
  const [making, setMaking] = useState(offered.length === 0);
  const [oneDevice, setOneDevice] = useState(false);

  const pickBot = async (level: Level) => {
    setBusy(true);
    showError(await playBot(game, botToken, level));
    setBusy(false);
  };

  return (
    <Sheet title={game.words().title} class="new-room" onClose={onClose}>
      <h3>{text.withBot}</h3>
      {duel?.status === "playing" && (
        <Link to={`r/${duel.room}`} class="button primary way-in">
          <Standings players={presented(duel.players)} numbers={duel.scores ?? []} />
          <span>{text.carryOn}</span>
          <Icon name="play" />
        </Link>
      )}
      <Opponents
        game={game.name}
        disabled={busy}
        suggest={duel?.status !== "playing"}
        onPick={pickBot}
      />
      <h3>{text.withPeople}</h3>
      {offered.map((room) => (
        <button
          key={room.room}
          type="button"
          class="button way-in"
          onClick={() => playIn(room.room, game)}
        >
          <Faces room={room} />
          <bdi class="one-line">{room.title ?? namesIn(room)}</bdi>
          <Icon name="play" />
        </button>
      ))}
      {making && (
        <>
          <Switch label={text.oneDevice} on={oneDevice} onChange={setOneDevice} />
          <NameForm
            label={words().yourName}
            action={text.create}
            aside
            onName={(name) => gather(game, familyToken, { ...wishes(), name }, oneDevice)}
          />
        </>
      )}
      <div class="pair">
        {!making && (
          <Button icon="plus" onClick={() => setMaking(true)}>
            {text.newRoom}
          </Button>
        )}
        <LessonLink game={game} />
      </div>
    </Sheet>
  );
}
