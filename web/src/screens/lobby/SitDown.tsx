import { useState } from "preact/hooks";
import { explainRefusal } from "../../i18n/refusals";
import { words } from "../../i18n/words";
import type { Room } from "../../net/protocol";
import { MOST_PLAYERS } from "../../room/players";
import type { Visit } from "../../room/Visit";
import { Button } from "../../ui/Button";
import { NameForm } from "../../ui/NameForm";
import { ClaimSeat } from "../seats/ClaimSeat";
import { seatWords } from "../seats/words";
import { lobbyWords } from "./words";

/** What someone with no seat sees first. */
export function SitDown({ visit, room }: { visit: Visit; room: Room }) {
  const text = { ...lobbyWords(), ...seatWords() };
  const [claiming, setClaiming] = useState(false);
  if (visit.claiming) {
    return (
      <p class="card" role="status">
        {text.claiming}
      </p>
    );
  }
  return (
    <div class="card stack">
      {visit.news && (
        <p class="refusal" role="alert">
          {text[visit.news]}
        </p>
      )}
      {room.players.length < MOST_PLAYERS ? (
        <NameForm
          label={words().yourName}
          action={text.sitDown}
          onName={(name) => visit.join(name)}
        />
      ) : (
        <p role="status">{explainRefusal("room_full")}</p>
      )}
      <div class="was-here">
        <p class="soft">{text.wasHere}</p>
        <Button onClick={() => setClaiming(true)}>{text.thatsMe}</Button>
      </div>
      {claiming && <ClaimSeat visit={visit} room={room} onClose={() => setClaiming(false)} />}
    </div>
  );
}
