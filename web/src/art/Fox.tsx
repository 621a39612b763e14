import { CREAM, INK, RUST } from "./palette";
import { Both, Eye } from "./parts";

/** A sly fox, sitting, in a 64-box. */
export function Fox() {
  return (
    <g stroke-width="2">
      <path d="M38 59c17 3 26-11 20-27-10 2-14 12-20 17z" fill={RUST} />
      <path d="M58 32q-7 2-11 8l5 0 2 4 3-2 3 3q0-7-2-13z" fill={CREAM} stroke-width="1.5" />
      <g transform="translate(-4)">
        <path d="M23 38q-7 11-5 21h28q2-10-5-21z" fill={RUST} />
        <path d="M25 42q2 8 7 12 5-4 7-12z" fill={CREAM} stroke="none" />
        <Both>
          <path d="M24 60v-2q3-4 6 0v2z" fill={INK} />
          <path d="M14 22Q10 12 13 4q10 2 16 10" fill={RUST} />
          <path d="M17 17q-2-5-1-8 4 1 7 5z" fill={INK} stroke="none" />
        </Both>
        <path
          d="M32 12c12 0 17 8 23 19-5 8-14 10-23 14-9-4-18-6-23-14 6-11 11-19 23-19z"
          fill={RUST}
        />
        <Both>
          <path d="M10.5 31q14-3 21.5 10v3C24 40 16 38 10.5 31z" fill={CREAM} stroke="none" />
        </Both>
        <Eye x={24} y={27.5} r={2.7} />
        <path d="M20 22q3-3 6-1M37 28q3-4 7-1" stroke-width="1.7" />
        <ellipse cx="32" cy="37.5" rx="2.6" ry="1.7" fill={INK} />
        <path d="M29 40.5q8 2 12-4" stroke-width="1.3" />
      </g>
    </g>
  );
}
