import { followed, type Watched, watched } from "../watched";
import { recall, remember } from "./storage";

/** A choice that this browser keeps, and that all its open tabs follow. */
export function preference<Value>(
  key: string,
  choices: readonly Value[],
  fallback: Value,
): Watched<Value> {
  const stored = () => {
    const kept = recall(key);
    return choices.find((choice) => choice === kept) ?? fallback;
  };
  const chosen =
    typeof window === "undefined" ? watched(stored()) : followed(window, "storage", stored);
  return {
    ...chosen,
    set(value) {
      remember(key, value);
      chosen.set(value);
    },
  };
}
