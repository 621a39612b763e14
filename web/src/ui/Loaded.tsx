import type { VNode } from "preact";
import { DeadEnd, Waiting } from "./Page";
import { useLoaded } from "./useLoaded";

/** A screen that needs a part of the page that is fetched on demand. */
export function Loaded<Part>(props: { load(): Promise<Part>; children(part: Part): VNode }) {
  const part = useLoaded(props.load);
  if (part === "failed") return <DeadEnd code="offline" />;
  return part ? props.children(part) : <Waiting />;
}
