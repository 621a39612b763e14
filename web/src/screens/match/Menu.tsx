import { useState } from "preact/hooks";
import { words } from "../../i18n/words";
import type { Match, Room } from "../../net/protocol";
import { command, standIn } from "../../room/command";
import { presented } from "../../room/players";
import type { Visit } from "../../room/Visit";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { Link } from "../../ui/navigation";
import { Settings } from "../../ui/Settings";
import { Sheet } from "../../ui/Sheet";
import { RoomLink } from "../lobby/Invitation";
import { HintSwitch } from "../lobby/Options";
import { MoveSeat } from "../seats/MoveSeat";
import { Question } from "../seats/Questions";
import { seatWords } from "../seats/words";
import { matchWords } from "./words";

interface MenuProps {
  visit: Visit;
  room: Room;
  match: Match;
  /** Who holds the phone. */
  seat: number | null;
  onClose(): void;
}

export function Menu({ visit, room, match, seat: holder, onClose }: MenuProps) {
  const text = { ...words(), ...matchWords() };
  const [page, setPage] = useState<"takeback" | "abandon" | "move" | "link" | null>(null);
  const players = presented(room.players);
  const seat = holder ?? visit.seats[0];
  const me = players[seat ?? -1];
  const playing = me && room.status === "playing";

  if (page === "link") {
    return (
      <Sheet key={page} title={text.invite} onClose={onClose}>
        <RoomLink room={room.id} />
        <p class="soft">
          <b>{text.fair}.</b> {text.fairAbout} <code class="seal">{match.commitment}</code>
        </p>
      </Sheet>
    );
  }
  if (page && me && seat !== undefined) {
    if (page === "move") return <MoveSeat visit={visit} seat={seat} onClose={onClose} />;
    const answer = (sure: boolean) => {
      onClose();
      if (sure) void command(visit, seat, { type: "propose", what: page, step: match.step });
    };
    const asking = seatWords();
    return (
      <Question title={asking[page]} about={me} yes={asking.yes} onAnswer={answer}>
        <p>{asking[`${page}Risk`]}</p>
        {players.some(({ id, bot }) => id !== me.id && !bot) && (
          <p class="soft">{text.asksOthers}</p>
        )}
      </Question>
    );
  }

  const botIn = (absent: number) => () => {
    onClose();
    void standIn(visit, absent);
  };
  return (
    <Sheet title={text.menu} long onClose={onClose}>
      <div class="stack actions">
        {playing && (
          <>
            <Button icon="undo" onClick={() => setPage("takeback")}>
              {text.takeback}
            </Button>
            {players.map(
              ({ id, online, called }, other) =>
                !online &&
                visit.hostSeat !== null && (
                  <Button key={id} icon="bot" onClick={botIn(other)}>
                    {text.botInFor(called)}
                  </Button>
                ),
            )}
            <Button icon="flag" onClick={() => setPage("abandon")}>
              {text.abandon}
            </Button>
          </>
        )}
        {holder !== null && (
          <Button icon="phone" onClick={() => setPage("move")}>
            {seatWords().moveSeat}
          </Button>
        )}
        <Button icon="share" onClick={() => setPage("link")}>
          {text.invite}
        </Button>
        <Link to="" class="button">
          <Icon name="home" />
          {text.home}
        </Link>
      </div>
      <hr />
      {visit.hostSeat !== null && <HintSwitch visit={visit} room={room} />}
      <Settings />
    </Sheet>
  );
}
