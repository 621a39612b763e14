/**
 * One short round. Its deal was searched for so that each of the learner's five turns teaches one
 * rule, and so every move of both players is fixed.
 */

import { translated } from "../../i18n/language";
import type { Lesson, LessonStep } from "../contract";
import { sameMove } from "./choice";
import type { Move, RabbitChase } from "./shapes";

const words = translated(
  {
    meet: "This is Charlie. Everyone takes turns to move him. Keep your cards the longest!",
    arrow: "Tap the arrow card, then the glowing place. Two dots are two hops.",
    fox: "A fox! The card that Charlie leaves turns over. Owl hops too.",
    anyWay: "Charlie cannot hop past a fox or the fence. Four arrows go any open way.",
    rivalStuck: "Owl has no way to hop, and loses a card.",
    carrot: "The carrot card goes to any carrot, even past foxes. Take the one with the star.",
    cornered: "Owl hops into the corner. What now?",
    forfeit: "No card fits! Give one up, swap another, and tap “Done”.",
    lastCard: "Owl is stuck too, and has just one card left.",
    fresh: "Your new card fits. Hop!",
    ranOut: "Owl is out of cards. You hold two, so you move two spaces.",
    win: "Then a new round begins. Race to the golden carrot to win!",
  },
  {
    meet: "Это Чарли. Все ходят им по очереди. Сохрани свои карточки дольше всех!",
    arrow: "Нажми на карточку со стрелкой, а потом туда, где светится. Две точки — два прыжка.",
    fox: "Лиса! Карточка позади Чарли всегда переворачивается. Сова тоже прыгает.",
    anyWay: "Через лису и забор прыгать нельзя. Четыре стрелки ведут в любую свободную сторону.",
    rivalStuck: "Сове прыгать некуда, и она теряет карточку.",
    carrot: "С морковкой можно на любую морковку, даже через лис. Выбери ту, что со звёздочкой.",
    cornered: "Сова уводит Чарли в угол. Что же делать?",
    forfeit: "Сходить нечем! Одну карточку отложи, другую обменяй и нажми «Готово».",
    lastCard: "Сова тоже застряла. У неё осталась одна карточка.",
    fresh: "Новая карточка подходит. Прыгай!",
    ranOut: "У Совы кончились карточки. У тебя их две — фишка делает два шага.",
    win: "Потом начинается новый раунд. Кто первым дойдёт до золотой морковки?",
  },
);

const hop = (card: number, x: number, y: number): Move => ({ type: "hop", card, to: [x, y] });
const forfeit = (...swap: number[]): Move => ({ type: "forfeit", card: 0, swap });
const only = (wanted: Move) => (move: Move) => sameMove(move, wanted);

function steps(): LessonStep<RabbitChase>[] {
  const say = words();
  return [
    { say: say.meet },
    { say: say.arrow, learner: only(hop(0, 4, 2)) },
    { say: say.fox, rival: [hop(2, 4, 3)] },
    { say: say.anyWay, learner: only(hop(0, 2, 3)) },
    { say: say.rivalStuck, rival: [forfeit()] },
    { say: say.carrot, learner: only(hop(1, 1, 0)) },
    { say: say.cornered, rival: [hop(1, 4, 0)] },
    { say: say.forfeit, learner: only(forfeit(1)) },
    { say: say.lastCard, rival: [forfeit()] },
    { say: say.fresh, learner: only(hop(0, 3, 0)) },
    { say: say.ranOut, rival: [forfeit()] },
    { say: say.win },
  ];
}

export const lesson: Lesson<RabbitChase> = {
  seed: "10196".padStart(64, "0"),
  options: { goal: 4 },
  first: 0,
  steps,
};
