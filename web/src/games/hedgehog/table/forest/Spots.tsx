import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Pointer } from "../../art/signs";
import { nearest, nextPlace, same } from "../../places";
import type { Place } from "../../shapes";
import type { Spot } from "../../turn/step";
import { headingOfKey } from "../../turn/useArrowKeys";
import { placed } from "./Cell";

interface SpotsProps {
  spots: readonly Spot[];
  /** The keyboard begins with the spot nearest to this place. */
  home: Place;
  show(place: Place): void;
  choose(place: Place): void;
}

/** The places that can be tapped. There may be sixty, so they are one tab stop with arrow keys. */
export function Spots({ spots, home, show, choose }: SpotsProps) {
  const [visited, visit] = useState<Place>();
  const places = spots.map(({ at }) => at);
  const chosenAt = spots.find(({ chosen }) => chosen)?.at;
  const stop = nearest(places, visited ?? chosenAt ?? home);

  function onKeyDown(event: JSX.TargetedKeyboardEvent<HTMLElement>, from: Place) {
    const heading = headingOfKey(event);
    // Down from the chosen place, as past the last one, is left to lead on to the tick.
    if (!heading || (heading[1] > 0 && same(from, chosenAt))) return;
    const next = nextPlace(places, from, heading);
    if (!next) return;
    event.preventDefault();
    event.currentTarget.parentElement?.querySelector<HTMLElement>(`[data-at="${next}"]`)?.focus();
  }

  function onFocus(event: JSX.TargetedFocusEvent<HTMLElement>, at: Place) {
    // A finger focuses as it lands, and the forest must not slide from under it before it lifts.
    if (event.currentTarget.matches(":active")) return;
    visit(at);
    show(at);
  }

  return (
    <div class={chosenAt ? "hh-spots hh-decided" : "hh-spots"}>
      {spots.map(({ at, kind, label, chosen, pointed, flag }) => (
        <button
          key={`${at}`}
          type="button"
          class={`hh-cell hh-${kind}`}
          style={placed(at)}
          data-at={`${at}`}
          tabIndex={same(at, stop) ? 0 : -1}
          aria-label={label()}
          aria-pressed={kind === "turn" ? undefined : chosen}
          onClick={() => choose(at)}
          onKeyDown={(event) => onKeyDown(event, at)}
          onFocus={(event) => onFocus(event, at)}
        >
          {flag}
          {pointed && <Pointer />}
        </button>
      ))}
    </div>
  );
}
