import { get } from "./http";
import type { State } from "./protocol";
import { isFar } from "./traffic";

const askedAhead = new Map<string | null, Promise<State | null>>();

/** Begins `fetchSnapshot` before the rest of the page has loaded. */
export function askAhead(room: string, token: string): void {
  askedAhead.set(token, ask(room, token));
}

/**
 * What a person's socket would be shown first, or null if the socket is left to bring it.
 * A request takes one round trip on the page's own connection. A socket takes three, and TLS more.
 */
export function fetchSnapshot(room: string, token: string | null): Promise<State | null> {
  const asked = askedAhead.get(token) ?? ask(room, token);
  askedAhead.delete(token);
  return asked;
}

async function ask(room: string, token: string | null): Promise<State | null> {
  if (!token || !isFar()) return null;
  const answer = await get<State>(`api/rooms/${room}/state`, token);
  if (!answer.ok) return null;
  // The socket's hello ends a stand-in, so this state would tell of one that is about to go.
  const { room: shown, you } = answer.body;
  return you !== null && shown.players[you]?.stand_in ? null : answer.body;
}
