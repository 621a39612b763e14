import { findGame } from "./games/find";
import { savedRoom } from "./room/saved";
import type { Route } from "./routes";
import { preload } from "./ui/useLoaded";

/** Sends for the table of a room's game before its state has said which game that is. */
export function preloadTable(route: Route): void {
  if (route.page !== "room") return;
  const inPlay = document.querySelector<HTMLElement>("link[data-game]")?.dataset.game;
  const game = findGame(inPlay ?? savedRoom(route.room).game);
  if (game) void preload(game.loadPlay);
}
