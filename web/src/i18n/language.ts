/** The page's language, and the way every part of the page keeps its own words. */

import { preference } from "../device/preference";

export const LANGUAGES = ["ru", "en"] as const;
export type Language = (typeof LANGUAGES)[number];

export function preferredLanguage(tags: readonly string[]): Language {
  const asked = tags.map((tag) => tag.slice(0, 2).toLowerCase());
  return asked.find((tag): tag is Language => tag === "ru" || tag === "en") ?? "en";
}

/** A change redraws the whole page; only a memoised part needs `language.use()` of its own. */
export const language = preference<Language>(
  "language",
  LANGUAGES,
  preferredLanguage(globalThis.navigator?.languages ?? []),
);

/** Words in both languages. The compiler holds the Russian to the shape of the English. */
export function translated<Words>(en: Words, ru: NoInfer<Words>): () => Words {
  return () => (language.get() === "ru" ? ru : en);
}
