import type { Player } from "../games/contract";
import { isolated } from "../i18n/grammar";
import { words } from "../i18n/words";
import type { Profile, Seated } from "../net/protocol";
import type { IconName } from "../ui/Icon";

export const MOST_PLAYERS = 4;

/** Players as they are shown: a bot goes by its animal, and namesakes are told apart by theirs. */
export function presented<P extends Profile & { stand_in?: boolean }>(
  profiles: readonly P[],
): (P & Player)[] {
  const { animals } = words();
  const names = profiles.map(({ name, avatar, bot, stand_in }) =>
    bot && !stand_in ? animals[avatar] : name,
  );
  const keys = names.map((name) => name.normalize("NFKC").toLowerCase());
  return profiles.map((profile, seat) => {
    const name = names[seat] ?? "";
    const shared = keys.filter((key) => key === keys[seat]).length > 1;
    const animal = shared ? ` (${animals[profile.avatar].toLowerCase()})` : "";
    return { ...profile, name, called: isolated(name) + animal };
  });
}

type Presence = Profile & Partial<Seated>;

/** What the table should know of a player just now, in words. */
export function remarks({ bot, stand_in, online, moved }: Presence): string[] {
  const text = words();
  return [
    ...(bot ? [stand_in ? text.standIn : text.bot] : online === false ? [text.away] : []),
    ...(moved ? [text.moved] : []),
  ];
}

/** The first of `remarks`, as a mark on the player's face. */
export function mark({ bot, online, moved }: Presence): IconName | null {
  return bot ? "bot" : online === false ? "away" : moved ? "phone" : null;
}
