import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

/** A box that scrolls if it must, and only then is a stop for the keyboard. */
export function Scroller(props: { class: string; label: string; children: ComponentChildren }) {
  const box = useRef<HTMLDivElement>(null);
  const [scrolls, setScrolls] = useState(false);
  useLayoutEffect(() => {
    const scroller = box.current;
    if (!scroller) return;
    // It is told once the page has been laid out, so measuring does not lay it out again.
    const sizes = new ResizeObserver(() =>
      setScrolls(scroller.scrollHeight > scroller.clientHeight + 1),
    );
    const observe = () => {
      sizes.disconnect();
      for (const part of [scroller, ...scroller.children]) sizes.observe(part);
    };
    const parts = new MutationObserver(observe);
    parts.observe(scroller, { childList: true });
    observe();
    return () => {
      sizes.disconnect();
      parts.disconnect();
    };
  }, []);
  const stop = scrolls && { tabIndex: 0, role: "group" as const, "aria-label": props.label };
  return (
    <div ref={box} class={`scroller ${props.class}`} {...stop}>
      {props.children}
    </div>
  );
}
