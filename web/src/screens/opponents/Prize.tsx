import type { Level } from "../../art/Opponent";
import { translated } from "../../i18n/language";
import { words } from "../../i18n/words";
import { Sticker } from "./Opponents";

const prizeWords = translated(
  { sticker: (bot: string) => `A new sticker: the ${bot}!` },
  { sticker: (bot) => `Новая наклейка: ${bot}!` },
);

export function announced(level: Level): string {
  return prizeWords().sticker(words().opponents[level]);
}

/** A sticker that has just been earned. */
export function Prize({ level }: { level: Level }) {
  return (
    <p class="prize">
      <Sticker level={level} earned />
      <b>{announced(level)}</b>
    </p>
  );
}
