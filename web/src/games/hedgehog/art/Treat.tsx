import { BERRY, BLUSH, BROWN, CREAM, LEAF, PEACH, RED, WHITE } from "../../../art/palette";
import { Drawing } from "../../../art/parts";
import { printed } from "../../../art/printed";
import type { Trail } from "../shapes";

/** A forest holds well over a hundred treats, so each is as few shapes as will smile. */
function Face({ y }: { y: number }) {
  return (
    <>
      <path d={`M25 ${y}h0m14 0h0`} stroke-width="5.5" />
      <path d={`M20 ${y + 6}h1m22 0h1`} stroke={BLUSH} stroke-width="4.5" />
      <path d={`M28.5 ${y + 5}q3.5 4 7 0`} stroke-width="2.2" />
    </>
  );
}

const TREATS = {
  berry: () => (
    <>
      <circle cx="32" cy="37" r="22" fill="#9aa8f0" />
      <path d="M32 24l-5-4-8 1 3-7-3-7 9 2 4-6 4 6 9-2-3 7 3 7-8-1z" fill={BERRY} />
      <Face y={38} />
    </>
  ),
  apple: () => (
    <>
      <path d="M32 19C52 7 65 32 49 52q-8 10-17 5-9 5-17-5C-1 32 12 7 32 19z" fill={RED} />
      <path d="M32 20q0-8-5-13m6 9Q35 2 50 4q-3 13-17 12z" fill={LEAF} />
      <path d="M15 30q1-5 6-6" stroke={CREAM} />
      <Face y={37} />
    </>
  ),
  mushroom: () => (
    <>
      <path d="M21 28C9 54 18 60 32 60s23-6 11-32z" fill={WHITE} />
      <path d="M4 27C6-3 58-3 60 27c0 9-56 9-56 0z" fill={BROWN} />
      <path d="M17 21h1m12-8h2m12 9h2" stroke={PEACH} stroke-width="6" />
      <Face y={44} />
    </>
  ),
};

/** A trail's treat in a 64-box. */
export function Treat({ trail }: { trail: Trail }) {
  return <g stroke-width="3.4">{TREATS[trail]()}</g>;
}

export const TreatSign = printed(({ trail }: { trail: Trail }) => (
  <Drawing>
    <Treat trail={trail} />
  </Drawing>
));
