import type { Command, Ok } from "../net/protocol";
import { complain } from "../ui/Complaint";
import type { Visit } from "./Visit";

/** These follow from a second tap or a lost race, and the new state says all there is to say. */
const SELF_EVIDENT = ["stale", "already_started", "not_playing", "not_your_turn", "seat_taken"];

/** Sends a command from a seat of this device, and tells the player if it is refused. */
export async function command(
  visit: Visit,
  seat: number | null,
  sent: Command,
): Promise<Ok | null> {
  const reply = await visit.send(seat, sent);
  if (reply.type === "ok") return reply;
  if (!reply.resent && !SELF_EVIDENT.includes(reply.error)) complain(reply.error);
  return null;
}

export function hostCommand(visit: Visit, sent: Command): Promise<Ok | null> {
  return command(visit, visit.hostSeat, sent);
}

/** Puts a bot in for a player who has gone, until they are back. */
export function standIn(visit: Visit, seat: number): Promise<Ok | null> {
  return hostCommand(visit, { type: "seat_bot", seat, level: "medium" });
}
