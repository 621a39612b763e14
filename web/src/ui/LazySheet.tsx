import type { ComponentChildren } from "preact";
import { explainRefusal } from "../i18n/refusals";
import { words } from "../i18n/words";
import { Sheet } from "./Sheet";
import { useLoaded } from "./useLoaded";

interface LazySheetProps<Part> {
  title: string;
  class?: string;
  long?: boolean;
  load(): Promise<Part>;
  onClose(): void;
  children(part: Part): ComponentChildren;
}

/** A sheet that opens at once, while its contents are fetched. */
export function LazySheet<Part>({ load, children, ...sheet }: LazySheetProps<Part>) {
  const part = useLoaded(load);
  return (
    <Sheet {...sheet}>
      {part && part !== "failed" ? children(part) : <NotLoaded failed={part === "failed"} />}
    </Sheet>
  );
}

export function NotLoaded({ failed }: { failed: boolean }) {
  return <p role="status">{failed ? explainRefusal("offline") : words().wait}</p>;
}
