import type { Guide } from "../contract";
import { lesson } from "./lesson";
import { Rules } from "./Rules";
import type { RabbitChase } from "./shapes";

export const guide: Guide<RabbitChase> = { Rules, lesson };
