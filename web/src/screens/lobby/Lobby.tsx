import "./lobby.css";
import { useState } from "preact/hooks";
import { useWakeLock } from "../../device/screen";
import type { Game } from "../../games/contract";
import { words } from "../../i18n/words";
import type { Room } from "../../net/protocol";
import { hostCommand } from "../../room/command";
import { presented } from "../../room/players";
import type { Visit } from "../../room/Visit";
import { Button } from "../../ui/Button";
import { Face } from "../../ui/Face";
import { LessonLink } from "../../ui/LessonLink";
import { Link } from "../../ui/navigation";
import { Page } from "../../ui/Page";
import { RulesSheet } from "../../ui/RulesSheet";
import { useLoaded } from "../../ui/useLoaded";
import { useTitle } from "../../ui/useTitle";
import { Invitation } from "./Invitation";
import { Options, WhoStarts } from "./Options";
import { Seats } from "./Seats";
import { SitDown } from "./SitDown";
import { lobbyWords } from "./words";

export function Lobby({ visit, room, game }: { visit: Visit; room: Room; game: Game }) {
  const text = lobbyWords();
  const { title } = game.words();
  const [starter, setStarter] = useState<number | null>(null);
  const [reading, setReading] = useState(false);
  const seated = visit.seats.length > 0;
  useTitle(title);
  useWakeLock(visit.common);
  // Fetched now, so that the table is there the moment the match begins.
  useLoaded(game.loadPlay);

  return (
    <Page class={visit.common ? "lobby lobby-common" : seated ? "lobby lobby-seated" : "lobby"}>
      <div class="lobby-head">
        <span class="cover">
          <game.Cover />
        </span>
        <h1>{title}</h1>
        {!visit.common && (
          <div class="pair">
            <Button icon="rules" onClick={() => setReading(true)}>
              {words().rules}
            </Button>
            <LessonLink game={game} />
          </div>
        )}
      </div>
      <div class="columns">
        {seated || visit.common ? (
          <Invitation room={room.id} />
        ) : (
          <SitDown visit={visit} room={room} />
        )}
        <Seats visit={visit} room={room} />
        {seated && (
          <Options visit={visit} room={room} game={game}>
            {visit.hostSeat !== null && room.players.length > 1 && (
              <WhoStarts room={room} game={game} starter={starter} onChange={setStarter} />
            )}
          </Options>
        )}
      </div>
      {room.last_finished !== null && (
        <Link to={`r/${room.id}/matches/${room.last_finished}`} class="button last-match">
          {text.lastMatch}
        </Link>
      )}
      {seated && <StartBar visit={visit} room={room} starter={starter} />}
      {reading && <RulesSheet game={game} onClose={() => setReading(false)} />}
    </Page>
  );
}

function StartBar({ visit, room, starter }: { visit: Visit; room: Room; starter: number | null }) {
  const text = lobbyWords();
  const first = room.players.findIndex(({ id }) => id === starter);
  const start = () =>
    hostCommand(visit, { type: "start", number: room.matches + 1, ...(first >= 0 && { first }) });
  return (
    <div class="start-bar">
      {/* On a phone the list of players is below the fold, and this shows who has come. */}
      <span class="arrived">
        {room.players.map((player) => (
          <Face key={player.id} player={player} />
        ))}
      </span>
      {room.players.length < 2 ? (
        <p role="status">{text.needMore}</p>
      ) : visit.hostSeat === null ? (
        <p role="status">{text.hostStarts(presented(room.players)[room.host]?.called ?? "")}</p>
      ) : (
        <Button look="primary big" icon="play" onClick={start}>
          {text.start}
        </Button>
      )}
    </div>
  );
}
