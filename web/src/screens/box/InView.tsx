import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/** A part that opens under its button, often below the sheet's edge, and so scrolls into view. */
export function InView(props: { class?: string; children: ComponentChildren }) {
  const part = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => void part.current?.scrollIntoView({ block: "nearest" }), []);
  return <div {...props} ref={part} class={`stack in-view ${props.class ?? ""}`} />;
}
