import type { Play } from "../contract";
import { Breakdown, SeatNote } from "./Score";
import type { HedgehogShapes } from "./shapes";
import { Table } from "./Table";
import { narrate } from "./words/narrate";
import { explain } from "./words/reasons";

export const play: Play<HedgehogShapes> = { Table, SeatNote, Breakdown, narrate, explain };
