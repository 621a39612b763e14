import { CARROT, GOLD, LEAF, WHITE } from "./palette";
import { Both, Eye } from "./parts";

/** A smiling carrot in a 64-box. The golden one sparkles. */
export function Carrot({ golden = false }: { golden?: boolean }) {
  return (
    <g stroke-width="2">
      <g transform="rotate(20 32 32)">
        <Both>
          <path d="M31 21Q19 18 18 8q11 0 13 13z" fill={LEAF} />
        </Both>
        <path d="M32 21q-9-11 0-19 9 8 0 19z" fill={LEAF} />
        <path
          d="M32 19c9 0 14 4 13 12S37 62 32 62 20 39 19 31s4-12 13-12z"
          fill={golden ? GOLD : CARROT}
        />
        <path d="M24 44h5m10 5h-5m-6 5h3m-2-19q3 4 6 0" stroke-width="1.5" />
        <Both>
          <Eye x={26.5} y={31} r={2} />
        </Both>
      </g>
      {golden && (
        <path
          d="M57 20q1 5 6 6-5 1-6 6-1-5-6-6 5-1 6-6zM49 43q1 5 6 6-5 1-6 6-1-5-6-6 5-1 6-6z"
          fill={WHITE}
          stroke-width="1.4"
        />
      )}
    </g>
  );
}
