import { Carrot } from "../../art/Carrot";
import { BERRY, CREAM, INK, LEAF, PEACH, PLUM, RED } from "../../art/palette";
import { Drawing } from "../../art/parts";
import { printed } from "../../art/printed";
import { RabbitHead } from "../../art/Rabbit";
import { Numeral } from "./Numeral";
import type { Arrow, Card } from "./shapes";

const BOX = "0 0 64 87";
const DEGREES: Record<Arrow, number> = { forward: 0, right: 90, back: 180, left: 270 };
const STEP_COLOURS = [LEAF, "#5aa7e0", RED];

/** Each points forward from the origin, and is turned to its card's first arrow. */
const ARROWS: Record<number, string> = {
  1: "M0-21L18-1H8v21H-8V-1h-10z",
  2: "M0-23L14-8H6V8h8L0 23-14 8h8V-8h-8z",
  4: "M0-24l10 11H4v9h9v-6L24 0 13 10V4H4v9h6L0 24l-10-11h6V4h-9v6L-24 0l11-10v6h9v-9h-6z",
};

function Blank({ fill }: { fill: string }) {
  return <rect x="1" y="1" width="62" height="85" rx="8" fill={fill} stroke-width="2" />;
}

function Steps({ steps }: { steps: number }) {
  const left = 30 - steps * 5.5;
  return (
    <g stroke="none" fill={INK}>
      <path d="M2 59h60v19q0 7-7 7H9q-7 0-7-7z" fill={PEACH} />
      <Numeral of={steps} transform={`translate(${left} 72)`} />
      {[1, 2, 3].slice(0, steps).map((step) => (
        <circle key={step} cx={left + 3.5 + step * 11} cy="72" r="4.3" />
      ))}
    </g>
  );
}

const CarrotFace = printed(() => (
  <Drawing box={BOX}>
    <Blank fill={CREAM} />
    <g transform="translate(-4 8) scale(1.1)">
      <Carrot />
    </g>
  </Drawing>
));

const ArrowFace = printed((look: { arrows: number; degrees: number; steps: number }) => (
  <Drawing box={BOX}>
    <Blank fill={CREAM} />
    <path
      d={ARROWS[look.arrows]}
      fill={STEP_COLOURS[look.steps - 1]}
      transform={`translate(32 31) rotate(${look.degrees})`}
    />
    <Steps steps={look.steps} />
  </Drawing>
));

const Back = printed(() => (
  <Drawing box={BOX}>
    <Blank fill={BERRY} />
    <rect x="6" y="6" width="52" height="75" rx="5" stroke={PLUM} />
    <g transform="translate(5 22) scale(.82)">
      <RabbitHead />
    </g>
  </Drawing>
));

/** `quarters` turns the arrows of a card that is read from another side of the table. */
export function RabbitCard({ card, quarters = 0 }: { card: Card; quarters?: number }) {
  if (card.kind === "carrot") return <CarrotFace class="rc-face" />;
  const degrees = (DEGREES[card.arrows[0] ?? "forward"] + quarters * 90) % 360;
  return (
    <ArrowFace class="rc-face" arrows={card.arrows.length} {...{ degrees }} steps={card.steps} />
  );
}

export function CardBack() {
  return <Back class="rc-face" />;
}
