import type { ComponentChildren } from "preact";
import type { Place } from "../shapes";

/** The side of a glade, in pixels, before the camera scales the forest. */
export const CELL = 64;

export function placed([x, y]: Place) {
  return { left: `${x * CELL}px`, top: `${y * CELL}px` };
}

/** A drawing over the forest, in which a unit is a glade and the origin is the first one. */
export function Overlay({ children }: { children: ComponentChildren }) {
  return (
    <svg class="hh-overlay" aria-hidden="true">
      <g transform={`scale(${CELL})`}>{children}</g>
    </svg>
  );
}
