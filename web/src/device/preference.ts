import { useLayoutEffect, useState } from "preact/hooks";
import { recall, remember } from "./storage";

/** A choice that this browser keeps. */
export interface Preference<Value> {
  get(): Value;
  set(value: Value): void;
  /** A hook: the value, redrawing the component when it changes. */
  use(): Value;
}

export function preference<Value>(
  key: string,
  choices: readonly Value[],
  fallback: Value,
): Preference<Value> {
  const stored = recall(key);
  let current = choices.find((choice) => choice === stored) ?? fallback;
  const listeners = new Set<(value: Value) => void>();
  return {
    get: () => current,
    set(value) {
      current = value;
      remember(key, value);
      for (const listener of listeners) listener(value);
    },
    use() {
      const [, redraw] = useState(current);
      useLayoutEffect(() => {
        listeners.add(redraw);
        return () => void listeners.delete(redraw);
      }, []);
      return current;
    },
  };
}
