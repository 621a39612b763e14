import { type Watched, watched } from "../watched";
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
  const chosen = watched(stored());
  if (typeof window !== "undefined") addEventListener("storage", () => chosen.set(stored()));
  return {
    ...chosen,
    set(value) {
      remember(key, value);
      chosen.set(value);
    },
  };
}
