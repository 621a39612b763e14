/** The five bots, weakest first, and the stickers that this device has earned by beating them. */

import { useEffect, useState } from "preact/hooks";
import type { Level } from "../../art/Opponent";
import { recall, remember } from "../../device/storage";
import { post } from "../../net/http";
import type { KeptStickers } from "../../net/protocol";

export const LEVELS: readonly Level[] = ["gentle", "easy", "fair", "medium", "hard"];

export function stickers(game: string): Level[] {
  const kept = recall(`stickers.${game}`);
  return LEVELS.filter((level) => Array.isArray(kept) && kept.includes(level));
}

export function earnStickers(game: string, levels: readonly Level[]): void {
  add(game, levels);
  void mergeWithCookie(game);
}

/** As `stickers`, and a moment later with those that the browser had forgotten. */
export function useStickers(game: string): Level[] {
  const [, redraw] = useState<object>();
  useEffect(() => void mergeWithCookie(game).then(() => redraw({})), [game]);
  return stickers(game);
}

function add(game: string, levels: readonly Level[]): void {
  remember(`stickers.${game}`, [...new Set([...stickers(game), ...levels])]);
}

/** Safari deletes what scripts stored after a week without a visit, but not a server's cookie. */
async function mergeWithCookie(game: string): Promise<void> {
  const answer = await post<KeptStickers>("api/stickers", { stickers: { [game]: stickers(game) } });
  if (answer.ok) add(game, answer.body.stickers[game] ?? []);
}

export function levelAbove(level: Level): Level | undefined {
  return LEVELS[LEVELS.indexOf(level) + 1];
}

/** The one above the strongest that was beaten, or the strongest of all. */
export function suggestedLevel(game: string): Level {
  const best = stickers(game).pop();
  return best ? (levelAbove(best) ?? best) : "gentle";
}
