/**
 * Asks for a room's state while the page's main script is still being fetched and compiled.
 * The build makes this a small script of its own, so it must not import anything that draws.
 */

import { askAhead } from "./net/snapshot";
import { savedRoom } from "./room/saved";
import { readRoute } from "./routes";
import { here } from "./ui/history";

const route = readRoute(here());
if (route.page === "room" && !route.common) {
  for (const token of savedRoom(route.room).tokens) askAhead(route.room, token);
}
