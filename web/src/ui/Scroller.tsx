import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { useSize } from "./useSize";

/** A box that scrolls if it must, and only then is a stop for the keyboard. */
export function Scroller(props: { class: string; label: string; children: ComponentChildren }) {
  const box = useRef<HTMLDivElement>(null);
  const [scrolls, setScrolls] = useState(false);
  const { height } = useSize(box);
  useEffect(() => setScrolls((box.current?.scrollHeight ?? 0) > height + 1));
  const stop = scrolls && { tabIndex: 0, role: "group" as const, "aria-label": props.label };
  return (
    <div ref={box} class={`scroller ${props.class}`} {...stop}>
      {props.children}
    </div>
  );
}
