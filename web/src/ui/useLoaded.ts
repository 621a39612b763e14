import { useEffect, useState } from "preact/hooks";
import { checkServer } from "../net/build";

const loaded = new WeakMap<object, unknown>();

/** A part of the page that is fetched when first needed: null until it is here. */
export function useLoaded<Part>(load: () => Promise<Part>): Part | "failed" | null {
  const [, setSettled] = useState<{ load: object } | null>(null);
  useEffect(() => {
    if (loaded.has(load)) return setSettled({ load });
    void load()
      .catch(() => {
        // An upgrade takes the old page's files away.
        void checkServer();
        return "failed";
      })
      .then((part) => {
        loaded.set(load, part);
        setSettled({ load });
      });
  }, [load]);
  return (loaded.get(load) as Part | "failed" | undefined) ?? null;
}
