/** Rabbit Chase for four, with the default options. Both peers expect a move to change state in place. */

import { ARROWS, type Card, MEADOW_CARDS, RABBIT_CARDS } from "./box.js";

export const SEATS = [0, 1, 2, 3];
const SIZE = 5;
const HAND = 3;
const GOAL = 8;
/** North, east, south, west: also the way forward from each seat in turn. */
const HEADINGS = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
];

export type Move =
  { type: "hop"; card: number; to: number[] } | { type: "forfeit"; card: number; swap: number[] };

/** What everyone sees, named as in Polyanka's own frames. */
export interface Table {
  meadow: string[];
  rabbit: number[];
  round: number;
  track: number[];
  hands: number[];
  face_down: number[];
  deck: number;
  discards: number;
  top_discard: Card | null;
}

export interface Position {
  table: Table;
  turn: number;
  winners: number[] | null;
  players: Record<string, { hand: Card[] }>;
  secret: { undersides: string[]; deck: Card[]; discards: Card[] };
}

export type Shuffle = <T>(items: readonly T[]) => T[];

export function deal(shuffle: Shuffle, turn = 0, round = 1, track = SEATS.map(() => 0)): Position {
  const cards = shuffle(MEADOW_CARDS);
  const deck = shuffle(RABBIT_CARDS);
  const players = Object.fromEntries(SEATS.map((seat) => [seat, { hand: deck.splice(0, HAND) }]));
  const shown = cards.map((card) => card[0]).join("");
  return {
    table: {
      meadow: Array.from({ length: SIZE }, (_, y) => shown.slice(y * SIZE, (y + 1) * SIZE)),
      rabbit: [2, 2],
      round,
      track,
      hands: SEATS.map(() => HAND),
      face_down: SEATS.map(() => 0),
      deck: deck.length,
      discards: 0,
      top_discard: null,
    },
    turn,
    winners: null,
    players,
    secret: { undersides: cards.map((card) => card[1]), deck, discards: [] },
  };
}

type Meadow = Pick<Table, "meadow" | "rabbit">;

function landings({ meadow, rabbit: [x, y] }: Meadow, seat: number, card: Card): number[][] {
  const places: number[][] = [];
  if (card.kind === "carrot") {
    meadow.forEach((row, south) => {
      for (let east = 0; east < SIZE; east++) {
        const carrot = row[east] === "c" || row[east] === "C";
        if (carrot && (east !== x || south !== y)) places.push([east, south]);
      }
    });
    return places;
  }
  const safe = (face: string | undefined) => face !== undefined && face !== "F";
  for (const arrow of card.arrows) {
    const [dx, dy] = HEADINGS[(seat + ARROWS.indexOf(arrow)) % HEADINGS.length];
    let step = 1;
    while (step <= card.steps && safe(meadow[y + dy * step]?.[x + dx * step])) step++;
    if (step > card.steps) places.push([x + dx * card.steps, y + dy * card.steps]);
  }
  return places;
}

/** Needs only what the seat sees, so a peer's client works it out and its server need not send it. */
export function legalMoves(table: Meadow, seat: number, hand: readonly Card[]): Move[] {
  const hops = hand.flatMap((held, card) =>
    landings(table, seat, held).map((to): Move => ({ type: "hop", card, to })),
  );
  if (hops.length > 0) return hops;
  return hand.flatMap((_, card) => {
    let swaps: number[][] = [[]];
    for (const other of hand.keys()) {
      if (other !== card) swaps = swaps.flatMap((swap) => [swap, [...swap, other]]);
    }
    return swaps.map((swap): Move => ({ type: "forfeit", card, swap }));
  });
}

export function allows({ table, turn, players, winners }: Position, move: Move): boolean {
  const { hand } = players[turn];
  const card = hand[move.card];
  if (winners || !card) return false;
  if (move.type === "hop") {
    return landings(table, turn, card).some(([x, y]) => x === move.to[0] && y === move.to[1]);
  }
  const swap = String(move.swap);
  return legalMoves(table, turn, hand).some(
    (legal) => legal.type === "forfeit" && legal.card === move.card && String(legal.swap) === swap,
  );
}

export function play(position: Position, move: Move, shuffle: Shuffle): void {
  const { table, secret, turn } = position;
  const { hand } = position.players[turn];
  if (move.type === "hop") {
    turnOver(position);
    table.rabbit = [move.to[0], move.to[1]];
    table.top_discard = hand[move.card];
    secret.discards.push(hand[move.card]);
    hand[move.card] = draw(position, shuffle);
  } else {
    for (const card of move.swap) hand[card] = draw(position, shuffle);
    hand.splice(move.card, 1);
    table.hands[turn] = hand.length;
    table.face_down[turn] += 1 + move.swap.length;
  }
  table.deck = secret.deck.length;
  table.discards = secret.discards.length;
  if (hand.length > 0) position.turn = (turn + 1) % SEATS.length;
  else endRound(position, shuffle);
}

function turnOver({ table, secret }: Position): void {
  const [x, y] = table.rabbit;
  const row = table.meadow[y];
  table.meadow[y] = row.slice(0, x) + secret.undersides[y * SIZE + x] + row.slice(x + 1);
  secret.undersides[y * SIZE + x] = row[x];
}

function draw({ table, secret }: Position, shuffle: Shuffle): Card {
  if (secret.deck.length === 0) {
    secret.deck = shuffle(secret.discards);
    secret.discards = [];
    table.top_discard = null;
  }
  const card = secret.deck[0];
  secret.deck = secret.deck.slice(1);
  return card;
}

function endRound(position: Position, shuffle: Shuffle): void {
  const { table, turn } = position;
  const track = SEATS.map((seat) => table.track[seat] + table.hands[seat]);
  const furthest = Math.max(...track);
  if (furthest < GOAL) {
    Object.assign(position, deal(shuffle, turn, table.round + 1, track));
  } else {
    table.track = track;
    position.winners = SEATS.filter((seat) => track[seat] === furthest);
  }
}
