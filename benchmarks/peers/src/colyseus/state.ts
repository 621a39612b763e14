/** What Colyseus keeps in step with its clients. It sends only the fields that have changed. */

import { ArraySchema, Schema, type, view } from "@colyseus/schema";
import { type Card, RABBIT_CARDS } from "../rabbit-chase/box.js";
import { type Position, SEATS } from "../rabbit-chase/rules.js";

export const NO_CARD = -1;

/** The first of its like in the box, so that a card's number tells no more than its face. */
const NUMBERS = new Map<Card | null, number>(
  RABBIT_CARDS.map((card) => [
    card,
    RABBIT_CARDS.findIndex((other) => JSON.stringify(other) === JSON.stringify(card)),
  ]),
);
const numbered = (card: Card | null) => NUMBERS.get(card) ?? NO_CARD;

export class Player extends Schema {
  @type("uint8") track = 0;
  @type("uint8") held = 0;
  @type("uint8") faceDown = 0;
  @type("boolean") won = false;
  /** A character for each card. One field costs less to follow than a list. */
  @view() @type("string") hand?: string;
}

export class RabbitChaseState extends Schema {
  @type("uint32") step = 0;
  @type("uint8") turn = 0;
  @type("uint8") round = 0;
  @type("uint8") x = 0;
  @type("uint8") y = 0;
  @type("uint8") deck = 0;
  @type("uint8") discards = 0;
  @type("int8") topDiscard = NO_CARD;
  @type("string") meadow = "";
  @type([Player]) players = new ArraySchema<Player>();

  show({ table, turn, players, winners }: Position): void {
    this.step += 1;
    this.turn = turn;
    this.round = table.round;
    [this.x, this.y] = table.rabbit;
    this.deck = table.deck;
    this.discards = table.discards;
    this.topDiscard = numbered(table.top_discard);
    this.meadow = table.meadow.join(" ");
    for (const seat of SEATS) {
      const player = this.players[seat];
      player.track = table.track[seat];
      player.held = table.hands[seat];
      player.faceDown = table.face_down[seat];
      player.won = winners?.includes(seat) ?? false;
      player.hand = String.fromCharCode(...players[seat].hand.map(numbered));
    }
  }
}
