import { useState } from "preact/hooks";
import { words } from "../../i18n/words";
import type { Room } from "../../net/protocol";
import { hostCommand } from "../../room/command";
import { MOST_PLAYERS, mark, presented, remarks } from "../../room/players";
import type { Visit } from "../../room/Visit";
import { Button, RoundButton } from "../../ui/Button";
import { Face } from "../../ui/Face";
import { Icon } from "../../ui/Icon";
import { NameForm } from "../../ui/NameForm";
import { Sheet } from "../../ui/Sheet";
import { PlayerSheet } from "./PlayerSheet";
import { lobbyWords } from "./words";

const LEVELS = ["easy", "medium", "hard"] as const;

export function Seats({ visit, room }: { visit: Visit; room: Room }) {
  const text = lobbyWords();
  const [adding, setAdding] = useState<"bot" | "local" | null>(null);
  const [changing, setChanging] = useState<number | null>(null);
  const players = presented(room.players);
  const hosting = visit.hostSeat !== null;
  const changed = players.findIndex(({ id }) => id === changing);
  const close = () => setAdding(null);

  return (
    <section class="card stack" aria-label={words().players}>
      <h2>{words().players}</h2>
      <ol class="seats">
        {players.map((player, seat) => {
          const mine = visit.seats.includes(seat);
          const notes = [
            mine && words().you,
            seat === room.host && text.host,
            ...remarks(player),
            player.bot && text.levels[player.bot].toLowerCase(),
            player.wins > 0 && text.wins(player.wins),
          ];
          return (
            <li key={player.id}>
              <Face player={player} mark={mark(player)} />
              <div>
                <bdi class="seat-name">{player.name}</bdi>
                <span class="unseen">
                  , {words().animals[player.avatar]}, {words().colours[player.colour]},
                </span>
                <p class="soft">{notes.filter(Boolean).join(" · ")}</p>
              </div>
              {(mine || hosting) && (
                <RoundButton
                  icon="pencil"
                  label={text.change(player.called)}
                  onClick={() => setChanging(player.id)}
                />
              )}
            </li>
          );
        })}
      </ol>
      {players.length < MOST_PLAYERS && visit.seats.length > 0 && (
        <div class="pair">
          {hosting && (
            <Button icon="bot" onClick={() => setAdding("bot")}>
              {text.addBot}
            </Button>
          )}
          <Button icon="plus" onClick={() => setAdding("local")}>
            {text.addLocal}
          </Button>
        </div>
      )}
      {adding === "bot" && <AddBot visit={visit} seat={players.length} onClose={close} />}
      {adding === "local" && <AddLocal visit={visit} onClose={close} />}
      {changed >= 0 && (
        <PlayerSheet visit={visit} room={room} seat={changed} onClose={() => setChanging(null)} />
      )}
    </section>
  );
}

function AddBot({ visit, seat, onClose }: { visit: Visit; seat: number; onClose(): void }) {
  const text = lobbyWords();
  return (
    <Sheet title={text.addBot} onClose={onClose}>
      {LEVELS.map((level, rank) => (
        <button
          key={level}
          type="button"
          class="button level"
          onClick={() => {
            onClose();
            void hostCommand(visit, { type: "seat_bot", seat, level });
          }}
        >
          <span>
            {text.levels[level]} <span class="soft">{text.levelsAbout[level]}</span>
          </span>
          {LEVELS.slice(0, rank + 1).map((star) => (
            <Icon key={star} name="star" />
          ))}
        </button>
      ))}
    </Sheet>
  );
}

function AddLocal({ visit, onClose }: { visit: Visit; onClose(): void }) {
  const text = lobbyWords();
  const join = async (name: string) => {
    const refusal = await visit.join(name);
    if (!refusal) onClose();
    return refusal;
  };
  return (
    <Sheet title={text.localTitle} onClose={onClose}>
      <p>{text.localAbout}</p>
      <NameForm label={text.localName} action={text.sitDown} initial="" onName={join} />
    </Sheet>
  );
}
