import type { Play } from "../contract";
import { Finale } from "./art/Finale";
import type { RabbitChase } from "./shapes";
import { SeatNote } from "./table/SeatNote";
import { Table } from "./table/Table";
import { narrate } from "./words/narrate";
import { explain } from "./words/reasons";
import { wentWell } from "./words/wentWell";

export const play: Play<RabbitChase> = {
  Table,
  SeatNote,
  Finale,
  narrate,
  scores: ({ type }) => type === "round_end",
  explain,
  wentWell,
};
