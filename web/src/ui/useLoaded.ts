import { useEffect, useState } from "preact/hooks";
import { lateFiles } from "../net/imports";
import { useLasting } from "./useLasting";

/** A file that fails once is usually here before anyone needs to know. */
const UNNOTICED_MS = 2000;

const loaded = new WeakMap<object, unknown>();

/** Once this has settled, `useLoaded(load)` has its answer at its first drawing. */
export async function preload(load: () => Promise<unknown>): Promise<void> {
  loaded.set(load, await load().catch(() => "failed"));
}

/**
 * A part of the page that is fetched when first needed: null until it is here. It is "failed"
 * while its files cannot be had, and still arrives by itself once they can.
 */
export function useLoaded<Part>(load: () => Promise<Part>): Part | "failed" | null {
  const [, setSettled] = useState<{ load: object } | null>(null);
  useEffect(() => {
    if (loaded.has(load)) return setSettled({ load });
    void preload(load).then(() => setSettled({ load }));
  }, [load]);
  const late = useLasting(lateFiles.use() > 0 && !loaded.has(load), UNNOTICED_MS);
  return (loaded.get(load) as Part | "failed" | undefined) ?? (late ? "failed" : null);
}
