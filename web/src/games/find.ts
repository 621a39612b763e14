import { GAMES } from ".";
import type { Game } from "./contract";

export function findGame(name: string | undefined): Game | undefined {
  return GAMES.find((game) => game.name === name);
}
