import type { Play, SeatProps } from "../contract";
import { narrate } from "./narration";
import { CardsHeld } from "./RoundEnd";
import { explain } from "./reasons";
import type { RabbitChase } from "./shapes";
import { Table } from "./Table";
import { words } from "./words";
import "./table.css";
import "./meadow.css";
import "./tray.css";

function SeatNote({ table, seat }: SeatProps<RabbitChase>) {
  const cards = table.hands[seat] ?? 0;
  return (
    <span role="img" aria-label={words().holds(cards, table.track[seat] ?? 0)}>
      <CardsHeld count={cards} />
    </span>
  );
}

export const play: Play<RabbitChase> = { Table, SeatNote, narrate, explain };
