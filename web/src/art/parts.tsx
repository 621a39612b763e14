import type { ComponentChildren } from "preact";
import { BLUSH, GOLD, INK, PINE, WHITE } from "./palette";

export interface Point {
  x: number;
  y: number;
}

interface DrawingProps {
  box?: string;
  line?: number;
  class?: string | undefined;
  children: ComponentChildren;
}

/** A picture with the house outline. It is decoration: the words around it say what it shows. */
export function Drawing({ box = "0 0 64 64", line = 2.4, class: name, children }: DrawingProps) {
  return (
    <svg
      xmlns="http://www.w3.org/2000/svg"
      viewBox={box}
      class={name}
      aria-hidden="true"
      fill="none"
      stroke={INK}
      stroke-width={line}
      stroke-linecap="round"
      stroke-linejoin="round"
    >
      {children}
    </svg>
  );
}

/** Draws its children, and their mirror image across the vertical line at `x`. */
export function Both({ x = 32, children }: { x?: number; children: ComponentChildren }) {
  return (
    <>
      <g>{children}</g>
      <g transform={`matrix(-1 0 0 1 ${2 * x} 0)`}>{children}</g>
    </>
  );
}

export function Eye({ x, y, r = 2.8 }: Point & { r?: number }) {
  return (
    <g stroke="none">
      <circle cx={x} cy={y} r={r} fill={INK} />
      <circle cx={x + r / 4} cy={y - r / 3} r={r / 2.8} fill={WHITE} />
    </g>
  );
}

export function Cheek({ x, y }: Point) {
  return <ellipse cx={x} cy={y} rx="3.8" ry="2.5" fill={BLUSH} stroke="none" opacity=".8" />;
}

export function Flower({ x, y, petals = WHITE }: Point & { petals?: string }) {
  return (
    <g transform={`translate(${x} ${y})`}>
      <path d="M0-3h0M2.9-.9h0M1.8 2.4h0M-1.8 2.4h0M-2.9-.9h0" stroke={petals} stroke-width="4" />
      <circle r="1.7" fill={petals === GOLD ? WHITE : GOLD} stroke="none" />
    </g>
  );
}

export function Tuft({ x, y, colour = PINE }: Point & { colour?: string }) {
  return <path d={`M${x} ${y}v-7m-2.5 7q0-3-3-5m8 5q0-3 3-5`} stroke={colour} stroke-width="1.8" />;
}
