import type { SeatProps } from "../contract";
import type { HedgehogShapes } from "./shapes";
import { tableWords } from "./words/table";

export function SeatNote({ table, seat }: SeatProps<HedgehogShapes>) {
  const score = table.scores[seat] ?? 0;
  return (
    <span key={score} class="hh-score">
      {tableWords().points(score)}
    </span>
  );
}

export function Breakdown({ table, seat }: SeatProps<HedgehogShapes>) {
  const { forest = 0, pile = 0 } = table.breakdown[seat] ?? {};
  const words = tableWords();
  return (
    <span class="hh-breakdown">
      <span>{words.inForest(forest)}</span>
      <span>{words.inPile(table.piles[seat] ?? 0, pile)}</span>
    </span>
  );
}
