import { useLayoutEffect, useState } from "preact/hooks";

/** A value that redraws only the components that use it. */
export interface Watched<Value> {
  get(): Value;
  set(value: Value): void;
  /** A hook: the value, redrawing the component when it changes. */
  use(): Value;
}

export function watched<Value>(initial: Value): Watched<Value> {
  let current = initial;
  const listeners = new Set<(value: Value) => void>();
  return {
    get: () => current,
    set(value) {
      current = value;
      for (const listener of listeners) listener(value);
    },
    use() {
      const [, redraw] = useState(current);
      useLayoutEffect(() => {
        listeners.add(redraw);
        // It may have changed since this component was drawn.
        redraw(current);
        return () => void listeners.delete(redraw);
      }, []);
      return current;
    },
  };
}

/**
 * A fact about the browser, read anew at each `event` of `source`. It listens from the start: a
 * component that listened only once painted would miss a change just before that.
 */
export function followed<Value>(
  source: EventTarget,
  event: string,
  read: () => Value,
): Watched<Value> {
  const fact = watched(read());
  source.addEventListener(event, () => fact.set(read()));
  return fact;
}
