import type { Game } from "./contract";
import { hedgehog } from "./hedgehog";
import { rabbitChase } from "./rabbit-chase";

/** One line a game, in the order of the start page. */
export const GAMES: readonly Game[] = [rabbitChase, hedgehog];
