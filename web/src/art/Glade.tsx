import { Carrot } from "./Carrot";
import { Fox } from "./Fox";
import { BROWN, CREAM, GOLD, INK, LEAF, LIME, PEACH, PINE, PINK, RED, SKY, WHITE } from "./palette";
import { Cheek, Drawing, Eye, Flower, type Point, Tuft } from "./parts";
import { Rabbit } from "./Rabbit";

function Fir({ x, y, size }: Point & { size: number }) {
  return (
    <g transform={`translate(${x} ${y}) scale(${size})`} stroke-width={1.5 / size}>
      <path d="M-3 0v-10h6V0z" fill={BROWN} />
      <path
        d="M0-58q5 10 12 16l-5 1q4 9 11 14l-6 1q4 9 11 14Q0-3-23-12q7-5 11-14l-6-1q7-5 11-14l-5-1q7-6 12-16z"
        fill={PINE}
      />
    </g>
  );
}

function Toadstool({ x, y }: Point) {
  return (
    <g transform={`translate(${x} ${y})`}>
      <path d="M-2-7l-1 7q3 2 6 0l-1-7" fill={CREAM} />
      <path d="M-9-7c1-11 17-11 18 0q-9 3-18 0z" fill={RED} />
      <path d="M-4-9h0M0-12h0M4-9h0" stroke={WHITE} stroke-width="2.4" />
    </g>
  );
}

function Hedgehog() {
  return (
    <g stroke-width="2">
      <path d="M22 54v5h-4m26-5v5h-4" stroke-width="4" />
      <path
        d="M17 34l-2-9 7 1 1-8 7 3 4-6 5 5 8-3 1 7 8 0-2 7 7 3-4 6 5 5-6 3 2 6-8 1H24z"
        fill={BROWN}
      />
      <path d="M34 29l3-3m5 8l4-2m-5 11l5 0m4-3l3 0m-6 9l4 1" stroke-width="1.4" />
      <path d="M3 43q8-2 12-9c8-7 18-1 18 9q0 7 4 12Q13 59 3 43z" fill={PEACH} />
      <circle cx="29" cy="33" r="3.5" fill={PEACH} stroke-width="1.6" />
      <circle cx="3.5" cy="43" r="2" fill={INK} />
      <Eye x={18} y={41} r={2.5} />
      <Cheek x={24} y={47} />
      <path d="M11 48q4 3 7 0" stroke-width="1.4" />
      <path d="M42 9c9-5 13 13 0 14S33 4 42 9z" fill={RED} />
      <path d="M42 9q0-6 7-6 0 5-7 6z" fill={LEAF} stroke-width="1.4" />
    </g>
  );
}

/** The glade where everyone meets, twice as wide as it is tall. */
export function Glade({ class: name }: { class?: string }) {
  return (
    <Drawing class={name} box="0 0 240 120" line={1.5}>
      <g stroke="none">
        <path d="M0 0h240v120H0z" fill={SKY} />
        <circle cx="160" cy="22" r="17" fill={CREAM} opacity=".6" />
        <circle cx="160" cy="22" r="12" fill={GOLD} />
        <path
          d="M62 27a6 6 0 0 1 2-11 9 9 0 0 1 17-2 7 7 0 0 1 7 13zM118 18a4 4 0 0 1 2-7 6 6 0 0 1 11 0 4 4 0 0 1 1 7z"
          fill={WHITE}
        />
        <path
          d="M0 56q10-14 24-6 12-16 28-2 14-8 22 4 16-12 30 0 14-14 30-2 14-8 24 2 14-14 30-4 14-12 28 0 14-6 24 4v40H0z"
          fill="#8fc79a"
        />
        <path d="M0 70q60-16 120-4t120-4v58H0z" fill="#97cd68" />
        <path d="M0 88q120-34 240 0v32H0z" fill={LIME} />
      </g>
      <Fir x={46} y={72} size={0.7} />
      <Fir x={20} y={88} size={1.2} />
      <g transform="translate(168 38) scale(.7)">
        <Fox />
      </g>
      <Fir x={224} y={90} size={1.2} />
      <path d="M172 84c-9-9 2-17 8-12 4-8 14-6 16 0 9-3 14 7 8 13z" fill={LEAF} />
      <g transform="translate(32 72) scale(.55)">
        <Carrot />
      </g>
      <g transform="translate(54 36) scale(1.15)">
        <Rabbit />
      </g>
      <g transform="translate(118 58) scale(.9)">
        <Hedgehog />
      </g>
      <Toadstool x={204} y={108} />
      <Flower x={18} y={104} />
      <Flower x={32} y={112} petals={PINK} />
      <Flower x={186} y={100} petals={GOLD} />
      <Flower x={226} y={106} />
      <Tuft x={64} y={114} colour={LEAF} />
      <Tuft x={126} y={115} colour={LEAF} />
      <Tuft x={178} y={116} colour={LEAF} />
    </Drawing>
  );
}
