import type { RefObject } from "preact";
import { useEffect } from "preact/hooks";

const HESITATION_MS = 3000;
const NUDGE_MS = 800;

/**
 * Sets `data-nudge` for a moment whenever the player hesitates, and what they should tap hops.
 *
 * Nothing moves all the time instead: a browser steps each running animation several times over
 * before it delivers a tap.
 */
export function useNudge(frame: RefObject<HTMLElement>, wanted: boolean): void {
  useEffect(() => {
    const element = frame.current;
    if (!element || !wanted) return;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const set = (nudging: boolean) => {
      clearTimeout(timer);
      element.toggleAttribute("data-nudge", nudging);
      timer = setTimeout(() => set(!nudging), nudging ? NUDGE_MS : HESITATION_MS);
    };
    const rest = () => set(false);
    rest();
    element.addEventListener("pointerdown", rest);
    return () => {
      rest();
      clearTimeout(timer);
      element.removeEventListener("pointerdown", rest);
    };
  }, [frame, wanted]);
}
