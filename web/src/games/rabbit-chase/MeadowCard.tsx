import { useState } from "preact/hooks";
import { Carrot } from "../../art/Carrot";
import { Fox } from "../../art/Fox";
import { GOLD, LEAF, PINK } from "../../art/palette";
import { Drawing, Flower, Tuft } from "../../art/parts";

const SHADE = "#3a7a4c";
const SUNLIGHT = "#f1f3bd";

export function isLight(letter: string): boolean {
  return letter < "a";
}

function Grass({ light, variety }: { light: boolean; variety: number }) {
  const colour = light ? LEAF : "#69ab66";
  return (
    <g transform={`translate(32 0) scale(${variety % 2 ? -1 : 1} 1) translate(-32 0)`}>
      <Tuft x={16 + variety * 3} y={23} colour={colour} />
      <Tuft x={47} y={38 - variety * 4} colour={colour} />
      <Tuft x={32 - variety * 5} y={52} colour={colour} />
      {light && <Flower x={46} y={50} petals={PINK} />}
      {light && <Flower x={28} y={33} petals={GOLD} />}
    </g>
  );
}

interface SideProps {
  letter: string;
  /** 0 to 3, so that the grass does not look stamped. */
  variety?: number;
  class?: string;
}

/** One side of a meadow card: in deep shade or in the sun, with grass, a carrot or a fox. */
export function MeadowSide({ letter, variety = 0, class: name }: SideProps) {
  const light = isLight(letter);
  const shows = letter.toLowerCase();
  return (
    <Drawing class={name}>
      <rect
        x="1.5"
        y="1.5"
        width="61"
        height="61"
        rx="9"
        fill={light ? SUNLIGHT : SHADE}
        stroke-width="1.4"
      />
      {shows === "g" ? (
        <Grass light={light} variety={variety} />
      ) : (
        <g transform="translate(4 4) scale(.87)">{shows === "c" ? <Carrot /> : <Fox />}</g>
      )}
    </Drawing>
  );
}

/** A meadow card that turns over whenever its letter changes. */
export function MeadowCard({ letter, variety }: { letter: string; variety: number }) {
  const [settled, settle] = useState(letter);
  const turning = settled !== letter;
  return (
    <>
      <div key={letter} class={turning ? "rc-arriving" : ""} onAnimationEnd={() => settle(letter)}>
        <MeadowSide letter={letter} variety={variety} />
      </div>
      {turning && <MeadowSide letter={settled} variety={variety} class="rc-leaving" />}
    </>
  );
}
