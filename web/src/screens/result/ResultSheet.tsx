import "./result.css";
import { useEffect, useState } from "preact/hooks";
import type { Level } from "../../art/Opponent";
import { sound } from "../../device/sound";
import { useReadAloud } from "../../device/speech";
import { words } from "../../i18n/words";
import { presented } from "../../room/players";
import { RoundButton } from "../../ui/Button";
import { Face } from "../../ui/Face";
import { Icon } from "../../ui/Icon";
import { Sheet } from "../../ui/Sheet";
import { Standings } from "../history/Standings";
import { historyWords } from "../history/words";
import { earnStickers, stickers } from "../opponents/ladder";
import { Sticker } from "../opponents/Opponents";
import type { ResultProps } from "./Result";
import { WhatNext } from "./WhatNext";
import { resultWords } from "./words";

export function ResultSheet(props: ResultProps) {
  const { visit, room, match, play, onClose } = props;
  const text = resultWords();
  const { winners = [], scores = [] } = match.outcome ?? {};
  // Someone who sat down after the match has no score in it, but is in the tally.
  const seated = presented(room.players);
  const players = seated.slice(0, scores.length);
  const ours = players.flatMap(({ id }, seat) => (visit.has(id) ? seat : []));
  const lost = ours.filter((seat) => !winners.includes(seat));
  const celebrating = ours.length === 0 || lost.length < ours.length;

  const beaten = beatenBots(props);
  const [earned] = useState(() => beaten.filter((level) => !stickers(room.game).includes(level)));
  useEffect(() => {
    if (earned.length > 0) earnStickers(room.game, earned);
    if (celebrating) sound("win");
  }, []);

  const champion = players[winners[0] ?? -1]?.called ?? "";
  const mineAlone = ours.length === 1 && lost.length === 0;
  const title = winners.length > 1 ? text.tie : mineAlone ? text.youWin : text.wins(champion);
  const kindWords = lost.flatMap((seat) => {
    const player = players[seat];
    if (!player) return [];
    const praise = ours.length > 1 ? text.wellPlayedBy(player.called) : text.wellPlayed;
    return { player, praise, truth: play.wentWell(match.table, seat, players) };
  });
  const prizes = earned.map((level) => text.sticker(words().opponents[level]));
  useReadAloud([title, ...prizes, ...kindWords.flatMap((k) => [k.praise, k.truth])].join(" "));

  const scene = celebrating && (
    <div class="finale" aria-hidden="true">
      <div class="cover">
        <play.Finale {...{ table: match.table, winners, players }} />
      </div>
    </div>
  );
  const tally = (
    <p class="tally soft">
      {text.tally}
      <Standings
        players={seated}
        numbers={seated.map(({ wins_by_game }) => wins_by_game[room.game] ?? 0)}
      />
    </p>
  );

  if (visit.common) {
    return (
      <div class="result result-beside" role="dialog" aria-label={title}>
        <RoundButton icon="close" look="quiet" label={words().close} onClick={onClose} />
        <h2>{title}</h2>
        {scene}
        <Scores {...props} />
        {tally}
      </div>
    );
  }
  return (
    <Sheet title={title} class="result" onClose={onClose}>
      {scene}
      {earned.map((level, index) => (
        <p key={level} class="prize">
          <Sticker level={level} earned />
          <b>{prizes[index]}</b>
        </p>
      ))}
      {kindWords.map(({ player, praise, truth }) => (
        <div key={player.id} class="asker kind-word">
          <Face player={player} />
          <p>
            <b>{praise}</b> {truth}
          </p>
        </div>
      ))}
      <Scores {...props} />
      {tally}
      <WhatNext {...props} beaten={beaten} />
    </Sheet>
  );
}

/** The bots that lost to someone of this device who made all of their own moves. */
function beatenBots({ visit, room, match }: ResultProps): Level[] {
  const { winners = [], scores = [] } = match.outcome ?? {};
  const earned = (seat: number) => visit.has(room.players[seat]?.id) && !match.stood_in[seat];
  if (!winners.some(earned)) return [];
  const levels = room.players
    .slice(0, scores.length)
    .flatMap(({ bot, stand_in }, seat) => (bot && !stand_in && !winners.includes(seat) ? bot : []));
  return [...new Set(levels)];
}

function Scores({ room, match, play }: ResultProps) {
  const text = resultWords();
  const { winners = [], scores = [] } = match.outcome ?? {};
  const ranked = presented(room.players)
    .slice(0, scores.length)
    .map((player, seat) => ({
      player,
      seat,
      score: scores[seat] ?? 0,
      won: winners.includes(seat),
    }))
    .sort((a, b) => Number(b.won) - Number(a.won) || b.score - a.score);
  return (
    <ol class="scores">
      {ranked.map(({ player, seat, score, won }) => {
        const botMoves = match.stood_in[seat] ?? 0;
        return (
          <li key={player.id} class={`colour-${player.colour}${won ? " won" : ""}`}>
            {won && <Icon name="crown" />}
            <Face player={player} />
            <div>
              <bdi class="one-line">{player.name}</bdi>
              {won && <span class="unseen">, {text.winner}</span>}
              {play.Breakdown && <play.Breakdown table={match.table} seat={seat} player={player} />}
              {botMoves > 0 && <p>{historyWords().stoodIn(botMoves)}</p>}
            </div>
            <p class="score">
              <span class="unseen">{text.score}</span> {score}
            </p>
          </li>
        );
      })}
    </ol>
  );
}
