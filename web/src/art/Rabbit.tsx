import { BLUSH, PINK, RED, WHITE } from "./palette";
import { Both, Cheek, Eye } from "./parts";

/** The rabbit's head and ears, in the top three quarters of a 64-box. */
export function RabbitHead() {
  return (
    <>
      <path d="M22 22C15 10 17 1 23 2s8 10 7 18" fill={WHITE} />
      <path d="M24 17q-4-7-1-10 3 2 3 10z" fill={PINK} stroke="none" />
      <path d="M34 20c0-10 4-17 11-16 6 1 11 8 9 12-3 2-7 0-10-3 0 4-1 7-3 10" fill={WHITE} />
      <path d="M37 18q0-6 4-9 1 5-2 10z" fill={PINK} stroke="none" />
      <path d="M32 18c10 0 14 6 15 12 5 10-4 15-15 15s-20-5-15-15c1-6 5-12 15-12z" fill={WHITE} />
      <Both>
        <Eye x={25} y={31} r={2.5} />
        <Cheek x={21.5} y={37} />
      </Both>
      <path d="M30.2 39v2.4h3.6V39" stroke-width=".9" />
      <path d="M32 35v2m-4 1q2 2 4-1 2 3 4 1" stroke-width="1.2" />
      <path d="M30 34h4l-2 2z" fill={BLUSH} stroke={BLUSH} stroke-width="1.6" />
    </>
  );
}

/** The whole rabbit, sitting, in a 64-box. */
export function Rabbit() {
  return (
    <g stroke-width="2">
      <circle cx="47" cy="54" r="5" fill={WHITE} />
      <path d="M24 42q-7 8-5 17h26q2-9-5-17z" fill={WHITE} />
      <Both>
        <ellipse cx="22.5" cy="59" rx="7" ry="3.6" fill={WHITE} />
      </Both>
      <path d="M21 42q1 6 11 10 10-4 11-10z" fill={RED} stroke-width="1.6" />
      <RabbitHead />
    </g>
  );
}
