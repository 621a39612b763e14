import { useReadAloud } from "../../device/speech";
import type { Play, Shapes } from "../../games/contract";
import type { Match, Room } from "../../net/protocol";
import { hostCommand } from "../../room/command";
import { MOST_PLAYERS, presented } from "../../room/players";
import type { Visit } from "../../room/Visit";
import { Button } from "../../ui/Button";
import { Face } from "../../ui/Face";
import { Icon } from "../../ui/Icon";
import { Link } from "../../ui/navigation";
import { Sheet } from "../../ui/Sheet";
import { lobbyWords } from "../lobby/words";
import { matchWords } from "./words";

interface ResultProps {
  visit: Visit;
  room: Room;
  match: Match;
  play: Play<Shapes>;
  onArrange(): void;
  onClose(): void;
}

export function Result({ visit, room, match, play, onArrange, onClose }: ResultProps) {
  const text = matchWords();
  const { winners = [], scores = [] } = match.outcome ?? {};
  const players = presented(room.players);
  const ranked = players
    .slice(0, scores.length)
    .map((player, seat) => ({
      player,
      seat,
      score: scores[seat] ?? 0,
      won: winners.includes(seat),
    }))
    .sort((a, b) => Number(b.won) - Number(a.won) || b.score - a.score);
  const champions = ranked.filter(({ won }) => won).map(({ player }) => player);
  const mineAlone = visit.seats.length === 1 && winners.join() === visit.seats.join();
  const title = mineAlone ? text.youWin : text.win(champions.map(({ called }) => called));
  useReadAloud(title);

  return (
    <Sheet title={title} class={visit.common ? "result result-large" : "result"} onClose={onClose}>
      <div class="podium" aria-hidden="true">
        <Confetti />
        {champions.map((player) => (
          <span key={player.id} class="champion">
            <Icon name="crown" />
            <Face player={player} />
          </span>
        ))}
      </div>
      <ol class="scores">
        {ranked.map(({ player, seat, score, won }) => (
          <li key={player.id} class={`colour-${player.colour}${won ? " won" : ""}`}>
            <Face player={player} />
            <div>
              <bdi class="one-line">{player.name}</bdi>
              {won && <span class="unseen">, {text.winner}</span>}
              {play.Breakdown && <play.Breakdown table={match.table} seat={seat} player={player} />}
            </div>
            <p class="score">
              <span class="unseen">{text.score}</span> {score}
            </p>
          </li>
        ))}
      </ol>
      <p class="tally soft">
        {text.tally}
        <span class="tally-row">
          {players.map((player) => (
            <span key={player.id}>
              <Face player={player} />
              <span class="unseen">{player.called}</span> <b>{player.wins}</b>
            </span>
          ))}
        </span>
      </p>
      {!visit.common && <WhatNext {...{ visit, room, match, onArrange }} />}
    </Sheet>
  );
}

function WhatNext({ visit, room, match, onArrange }: Omit<ResultProps, "play" | "onClose">) {
  const text = matchWords();
  const again = () => hostCommand(visit, { type: "start", number: match.number + 1 });
  return (
    <div class="stack what-next">
      {visit.hostSeat !== null ? (
        <Button look="primary big" icon="again" onClick={again}>
          {text.again}
        </Button>
      ) : visit.seats.length === 0 && room.players.length < MOST_PLAYERS ? (
        <Button look="primary big" icon="play" onClick={onArrange}>
          {lobbyWords().sitDown}
        </Button>
      ) : (
        <p class="centred">{text.hostRestarts(presented(room.players)[room.host]?.called ?? "")}</p>
      )}
      <div class="pair">
        <Button onClick={onArrange}>{text.arrange}</Button>
        <Link to={`r/${room.id}/matches/${match.number}`} class="button">
          {text.replay}
        </Link>
      </div>
    </div>
  );
}

const PETALS = Array.from({ length: 16 }, (_, n) => ({
  left: `${3 + n * 6.2}%`,
  top: `${8 + ((n * 37) % 74)}%`,
  background: `var(--${["red", "yellow", "blue", "green"][n % 4]})`,
  transform: `rotate(${n * 67}deg)`,
  animationDelay: `${(n * 53) % 400}ms`,
}));

function Confetti() {
  return (
    <>
      {PETALS.map((style) => (
        <i key={style.left} class="petal" style={style} />
      ))}
    </>
  );
}
