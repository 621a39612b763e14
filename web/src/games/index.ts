import type { Game } from "./contract";

/** One line a game, in the order of the start page. */
export const GAMES: readonly Game[] = [];
