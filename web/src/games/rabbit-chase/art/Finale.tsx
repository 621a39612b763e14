import "./finale.css";
import { Carrot } from "../../../art/Carrot";
import { CREAM, GOLD, LEAF, LIME, PINE, PINK, SKY, WHITE } from "../../../art/palette";
import { Drawing, Flower, Tuft } from "../../../art/parts";
import { Rabbit } from "../../../art/Rabbit";

const RAYS = Array.from({ length: 12 }, (_, ray) => ray * 30);

/** Charlie hops up the track and hugs the golden carrot. */
export function Finale() {
  return (
    <Drawing box="0 0 160 100" line={1.6}>
      <g stroke="none">
        <path d="M0 0h160v100H0z" fill={SKY} />
        <g class="rc-finale-glow" fill={CREAM}>
          {RAYS.map((turn) => (
            <path key={turn} d="M112 52l-20-150h40z" transform={`rotate(${turn} 112 52)`} />
          ))}
        </g>
        <path d="M0 66q40-16 80-4t80-6v44H0z" fill={LEAF} />
        <path d="M0 84q80-22 160-4v20H0z" fill={LIME} />
        {[8, 27, 46].map((x) => (
          <ellipse key={x} cx={x} cy={94 - x / 14} rx="7" ry="2.6" fill={CREAM} />
        ))}
        <ellipse cx="100" cy="89" rx="38" ry="5" fill={PINE} opacity=".3" />
      </g>
      <g class="rc-finale-charlie">
        <g transform="translate(52 18) rotate(5 32 64) scale(1.1)">
          <Rabbit />
        </g>
      </g>
      <g class="rc-finale-carrot">
        <g transform="translate(82 11) scale(1.26)">
          <Carrot golden />
        </g>
        <ellipse class="rc-finale-glow" cx="106" cy="68" rx="7" ry="4" fill={WHITE} />
      </g>
      <Flower x={149} y={92} petals={PINK} />
      <Flower x={140} y={82} petals={GOLD} />
      <Tuft x={66} y={98} colour={LEAF} />
    </Drawing>
  );
}
