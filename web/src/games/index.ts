import type { Game } from "./contract";
import { hedgehog } from "./hedgehog";

/** One line a game, in the order of the start page. */
export const GAMES: readonly Game[] = [hedgehog];
