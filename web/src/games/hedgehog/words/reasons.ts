import { countEn, countRu } from "../../../i18n/grammar";
import { translated } from "../../../i18n/language";
import type { Reason } from "../shapes";

const en = (points: number) => countEn(points, "point");
const ru = (points: number) => countRu(points, "очко", "очка", "очков");

const reasons = translated<Record<Reason["code"], (points: number) => string>>(
  {
    opening: () => "Any glade will do to start. Try this one.",
    on_his_way: (points) => `The Hedgehog may walk here, and bring you ${en(points)}.`,
    blocks_trail: () => "This glade closes a trail, so it cannot grow.",
    out_of_the_way: () => "Here the glade changes none of the Hedgehog’s walks.",
    only_walk: () => "This is the only way he can go.",
    longest_for_you: (points) => `You get ${en(points)}. No other way gives you more.`,
    best_lead: () => "This way is best for you, next to what the others get.",
    walk_gains: (points) => (points ? `This way brings you ${en(points)}.` : "Try this way."),
    no_walk: () => "No trail leads on, so the Hedgehog rests.",
    turn_for_you: () => "You advise next, and this opens a better way for you.",
    turn_plain: () => "Try it like this. You are the next Advisor.",
  },
  {
    opening: () => "Начать можно с любой опушки. Попробуй эту.",
    on_his_way: (points) => `Здесь может пройти Ёжик — и принести тебе ${ru(points)}.`,
    blocks_trail: () => "Эта опушка закроет тропинку: длиннее ей не стать.",
    out_of_the_way: () => "Здесь опушка не изменит дорогу Ёжика.",
    only_walk: () => "Другой дороги у Ёжика нет.",
    longest_for_you: (points) => `Ты получишь ${ru(points)} — больше нигде не набрать.`,
    best_lead: () => "Если считать и чужие очки, эта дорога выгоднее всего.",
    walk_gains: (points) =>
      points ? `Эта дорога принесёт тебе ${ru(points)}.` : "Попробуй эту дорогу.",
    no_walk: () => "Дороги нет, пусть Ёжик отдохнёт.",
    turn_for_you: () => "Скоро советовать тебе, а так дорога выйдет лучше.",
    turn_plain: () => "Попробуй так. Следующий Советчик — ты.",
  },
);

export function explain({ code, points }: Reason): string {
  return reasons()[code](points);
}
