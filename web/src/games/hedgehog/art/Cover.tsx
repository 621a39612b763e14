import { CREAM, GOLD, LEAF, LIME, PINE, PINK, SKY, TAN } from "../../../art/palette";
import { Drawing, Flower, Tuft } from "../../../art/parts";
import { Hedgehog } from "./Hedgehog";
import { Treat } from "./Treat";

const TRAIL = "M-6 88C30 96 60 88 84 78s48-2 82-16";

export function Cover() {
  return (
    <Drawing box="0 0 160 100" line={1.5}>
      <g stroke="none">
        <path d="M0 0h160v100H0z" fill={SKY} />
        <circle cx="104" cy="17" r="10" fill={GOLD} />
        <path d="M0 14l8-12 12 26 9-14 14 30h68l13-26 8 14 14-28 14 26v40H0z" fill={PINE} />
        <path
          d="M0 44q12-14 26-4 14-14 30-3 16-12 30 0 16-10 28 1 14-12 26-1 10-6 20 2v40H0z"
          fill={LEAF}
        />
        <path d="M0 58q80-20 160-6v48H0z" fill={LIME} />
      </g>
      <path d={TRAIL} stroke={TAN} stroke-width="19" />
      <path d={TRAIL} stroke={CREAM} stroke-width="16" />
      <g transform="translate(18 30)">
        <Hedgehog />
        <g transform="rotate(-20) translate(-3 -2) scale(.48)">
          <Treat trail="apple" />
        </g>
      </g>
      <g transform="translate(92 52) scale(.42)">
        <Treat trail="berry" />
      </g>
      <g transform="translate(122 40) scale(.52)">
        <Treat trail="mushroom" />
      </g>
      <Flower x={10} y={68} />
      <Flower x={116} y={92} petals={PINK} />
      <Flower x={148} y={86} />
      <Tuft x={133} y={96} colour={LEAF} />
    </Drawing>
  );
}
