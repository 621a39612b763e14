import { GOLD, LEAF, LIME, SKY } from "./palette";
import { Drawing, Flower } from "./parts";
import { RabbitHead } from "./Rabbit";

/** The rabbit looking out of the grass. A home screen rounds the corners itself, so it asks for `square`. */
export function Logo({ class: name, square = false }: { class?: string; square?: boolean }) {
  const foot = square ? "V64H0z" : "v2q0 14-14 14H14Q0 64 0 50z";
  return (
    <Drawing class={name} line={2}>
      <g stroke="none">
        <rect width="64" height="64" rx={square ? 0 : 14} fill={SKY} />
        <circle cx="12" cy="14" r="6" fill={GOLD} />
        <path d={`M0 42q30-12 64 0v6${foot}`} fill={LIME} />
      </g>
      <g transform="translate(0 6)">
        <RabbitHead />
      </g>
      <path
        d={`M0 48l8 2 3-5 4 6 6-2 4 4 7-2 7 2 4-4 6 2 4-6 3 5 8-2${foot}`}
        fill={LEAF}
        stroke="none"
      />
      <Flower x={14} y={57} />
      <Flower x={50} y={57} />
    </Drawing>
  );
}
