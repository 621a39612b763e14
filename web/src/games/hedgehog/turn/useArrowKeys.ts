import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { HEADINGS } from "../places";
import type { Place } from "../shapes";

const ARROW_KEYS = ["ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"];
const CONTROLS = ".hh-tray [aria-disabled=false], .hh-last [aria-disabled=false]";

export function headingOfKey({ key, altKey, metaKey }: KeyboardEvent): Place | undefined {
  return altKey || metaKey ? undefined : HEADINGS[ARROW_KEYS.indexOf(key)];
}

/** The nearest of `controls` that lies more along the heading than across it. */
function ahead(from: Element, controls: HTMLElement[], [east, south]: Place) {
  const middle = (element: Element): Place => {
    const { left, right, top, bottom } = element.getBoundingClientRect();
    return [(left + right) / 2, (top + bottom) / 2];
  };
  const [x, y] = middle(from);
  const along = (control: Element) => {
    const [right, below] = [middle(control)[0] - x, middle(control)[1] - y];
    const distance = right * east + below * south;
    return distance > Math.abs(right * south + below * east) ? distance : 0;
  };
  return controls.filter(along).sort((a, b) => along(a) - along(b))[0];
}

/**
 * Lets a TV's remote, which has no Tab, play a turn: arrows move along the tray, up or left from it
 * into the forest, and down or right out of the forest to the tick.
 */
export function useArrowKeys(table: RefObject<HTMLElement>, acting: boolean): void {
  useLayoutEffect(() => {
    function onKeyDown(event: KeyboardEvent) {
      const [root, from, heading] = [table.current, document.activeElement, headingOfKey(event)];
      if (!root || !from || !heading || event.defaultPrevented) return;
      if (from !== document.body && !root.contains(from)) return;
      const controls = Array.from(root.querySelectorAll<HTMLElement>(CONTROLS));
      const tick = controls.find((control) => control.matches(".hh-confirm"));
      const forest = root.querySelector<HTMLElement>(".hh-spots [tabindex='0']");
      const onward = heading[0] + heading[1] > 0;
      const next = from.matches(".hh-forest *")
        ? onward && (tick ?? controls[0])
        : from.matches("button")
          ? (ahead(from, controls, heading) ?? (!onward && forest))
          : controls[0];
      if (!next) return;
      event.preventDefault();
      next.focus();
    }
    if (acting) document.addEventListener("keydown", onKeyDown);
    return () => document.removeEventListener("keydown", onKeyDown);
  }, [acting]);
}
