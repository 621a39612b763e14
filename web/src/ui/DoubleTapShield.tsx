import { useEffect, useState } from "preact/hooks";

const DOUBLE_TAP_MS = 400;

let lastTap: { left: number; top: number; at: number } | null = null;

addEventListener(
  "click",
  ({ clientX, clientY, detail }) => {
    // A click made by a key has a count of zero.
    lastTap = detail > 0 ? { left: clientX, top: clientY, at: performance.now() } : null;
  },
  true,
);

export function tappedWithin(ms: number): boolean {
  return lastTap !== null && performance.now() - lastTap.at < ms;
}

/** Lies under the finger for a moment, so that a double tap presses nothing that has just opened. */
export function DoubleTapShield() {
  const [tap, setTap] = useState(() => (tappedWithin(DOUBLE_TAP_MS) ? lastTap : null));
  useEffect(() => {
    if (!tap) return;
    const timer = setTimeout(() => setTap(null), tap.at + DOUBLE_TAP_MS - performance.now());
    return () => clearTimeout(timer);
  }, [tap]);
  return (
    tap && (
      <div
        class="tap-shield"
        style={{ left: `${tap.left}px`, top: `${tap.top}px` }}
        onMouseDownCapture={(event) => event.preventDefault()}
      />
    )
  );
}
