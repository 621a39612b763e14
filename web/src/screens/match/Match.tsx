import "./match.css";
import { useEffect, useMemo, useState } from "preact/hooks";
import { chime } from "../../device/chime";
import { useWakeLock } from "../../device/screen";
import type { Game, Play, Shapes } from "../../games/contract";
import { words } from "../../i18n/words";
import type { Match as LiveMatch, Room } from "../../net/protocol";
import { presented } from "../../room/players";
import type { NextUp } from "../../room/useNextUp";
import type { Visit } from "../../room/Visit";
import { Frame } from "../../table/Frame";
import { useTableTalk } from "../../table/useTableTalk";
import { RoundButton } from "../../ui/Button";
import { useLasting } from "../../ui/useLasting";
import { useTitle } from "../../ui/useTitle";
import { Cover } from "./Cover";
import { Notices } from "./Notices";
import { Tools } from "./Tools";
import { useHolder } from "./useHolder";
import { useMissed } from "./useMissed";
import { useMoves } from "./useMoves";
import { matchWords } from "./words";

const BEFORE_RESULT_MS = 700;

interface MatchProps {
  visit: Visit;
  room: Room;
  /** As some line last had it: only what everyone sees may be read from it. */
  latest: LiveMatch;
  game: Game;
  play: Play<Shapes>;
  nextUp: NextUp;
  onArrange(): void;
}

export function Match({ visit, room, latest, game, play, nextUp, onArrange }: MatchProps) {
  const text = { ...words(), ...matchWords() };
  const { title } = game.words();
  // A hint's reason gives the line back to the table once the player sets about the move.
  const [explaining, setExplaining] = useState(false);
  const { asked, holding, held, listeners } = useTableTalk();

  // Someone who sat down after the match has no place on its table.
  const players = useMemo(
    () => presented(room.players).slice(0, latest.outcome?.scores.length),
    [room, latest, words()],
  );
  const seats = visit.seats.filter((own) => own < players.length);
  const holder = useHolder(visit, seats, latest.to_act, holding);
  const own = holder.seat === null ? null : visit.viewOf(holder.seat)?.match;
  const match = own?.number === latest.number ? own : { ...latest, hand: [], legal: [] };
  const { seat } = holder;

  const moves = useMoves(visit, seat, match.step);
  const [missed, forgetMissed] = useMissed(visit, latest.step);
  const ended = useLasting(match.outcome !== null && !holding, BEFORE_RESULT_MS);
  const myTurn = seat !== null && match.to_act === seat;
  const ourTurn = latest.to_act !== null && seats.includes(latest.to_act);
  useTitle(ourTurn ? `● ${text.yourTurn}` : null, title);
  useWakeLock(match.outcome === null);
  useEffect(() => {
    if (ourTurn) chime();
  }, [ourTurn]);

  const awaited = players[holder.awaited ?? -1];
  const acting = players[match.to_act ?? -1];
  const hint = room.hints ? moves.hint : undefined;
  const said = match.events.length > 0 ? play.narrate(match.events, players) : "";
  const usual = myTurn ? text.yourTurn : acting ? text.turnOf(acting.called) : text.over;
  const reason = hint && explaining ? play.explain(hint.reason, players) : null;
  const foremost = awaited ? text.passTo(awaited.called) : reason;

  return (
    <Frame
      {...{ title, play, players, seat, asked, said, held, position: match }}
      class={visit.common ? "large" : "live"}
      prompt={(line) => foremost ?? line ?? usual}
      urgent={myTurn}
      onPress={() => hint && setExplaining(false)}
      aside={<Notices {...{ visit, room, match, play, nextUp, missed, forgetMissed }} />}
      tools={
        <Tools {...{ visit, room, match, game, play, seat, ended, onArrange }}>
          {room.hints && seats.length > 0 && !match.outcome && (
            <RoundButton
              icon="hint"
              look={moves.thinking ? "thinking" : ""}
              label={text.hint}
              disabled={!myTurn}
              onClick={() => {
                setExplaining(true);
                void moves.askHint();
              }}
            />
          )}
        </Tools>
      }
    >
      {awaited ? (
        <Cover player={awaited} said={said} onTake={holder.take} />
      ) : (
        <play.Table
          key={seat}
          {...{ match, players, seat, ...listeners }}
          play={(move) => {
            if (missed.length > 0) forgetMissed();
            void moves.play(move);
          }}
          pending={moves.pending}
          shown={hint?.move ?? null}
          open={null}
          replay={false}
          large={visit.common}
        />
      )}
    </Frame>
  );
}
