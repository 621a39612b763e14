/** Rabbit Chase's cards, in the order of the server's own box, so that equal shuffles deal alike. */

export const ARROWS = ["forward", "right", "back", "left"] as const;
export type Arrow = (typeof ARROWS)[number];
export type Card = { kind: "arrows"; arrows: Arrow[]; steps: number } | { kind: "carrot" };

function times<T>(count: number, item: T): T[] {
  return Array.from({ length: count }, () => item);
}

function arrowCards(arrows: Arrow[], steps: number[]): Card[] {
  return steps.map((each) => ({ kind: "arrows", arrows, steps: each }));
}

/** Each is its dark side, then its light side. */
export const MEADOW_CARDS: readonly string[] = [
  ...times(15, "gF"),
  ...times(3, "cF"),
  ...times(3, "gC"),
  ...times(2, "cG"),
  ...times(2, "gG"),
];

export const RABBIT_CARDS: readonly Card[] = [
  ...ARROWS.flatMap((arrow) => arrowCards([arrow], [1, 1, 2, 2, 3])),
  ...arrowCards([...ARROWS], [1, 2, 2, 3]),
  ...times<Card>(3, { kind: "carrot" }),
];
