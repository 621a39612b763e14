import type { Guide } from "../../contract";
import type { HedgehogShapes } from "../shapes";
import { lesson } from "./lesson";
import { Rules } from "./Rules";

export const guide: Guide<HedgehogShapes> = { Rules, lesson };
