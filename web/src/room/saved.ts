/** The rooms in which this browser has a seat. Tabs share them, so each change rereads first. */

import { recall, remember } from "../device/storage";

const KEY = "rooms";
const MOST_ROOMS = 100;

export interface SavedRoom {
  /** One for each player who uses this device. */
  tokens: string[];
  /** A token that was sent for a seat, when it is not yet known whether it opens one. */
  asked?: { token: string; claim?: { id: number; version: number } } | undefined;
  /** The name under which a watcher will sit down for the next match. */
  nextUp?: string | undefined;
  game?: string;
  names?: string[];
  visited?: number;
  /** The last step that was on the screen. */
  seen?: number;
}

export function savedRooms(): Record<string, SavedRoom> {
  return (recall(KEY) ?? {}) as Record<string, SavedRoom>;
}

export function savedRoom(room: string): SavedRoom {
  return savedRooms()[room] ?? { tokens: [] };
}

export function saveRoom(room: string, change: Partial<SavedRoom>): void {
  const rooms = { ...savedRooms(), [room]: { ...savedRoom(room), ...change, visited: Date.now() } };
  remember(KEY, Object.fromEntries(newestFirst(rooms).slice(0, MOST_ROOMS)));
}

export function newestFirst(rooms: Record<string, SavedRoom>): [string, SavedRoom][] {
  return Object.entries(rooms)
    .filter(([, saved]) => saved.tokens.length > 0 || saved.asked || saved.nextUp)
    .sort(([, a], [, b]) => (b.visited ?? 0) - (a.visited ?? 0));
}
