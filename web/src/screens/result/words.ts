import { translated } from "../../i18n/language";

export const resultWords = translated(
  {
    youWin: "You win!",
    wins: (name: string) => `${name} wins!`,
    tie: "A shared win!",
    wellPlayed: "Well played!",
    wellPlayedBy: (name: string) => `Well played, ${name}!`,
    winner: "winner",
    score: "Score:",
    tally: "Wins at this game:",
    next: (bot: string) => `Next: the ${bot}`,
    again: "Play again",
    onward: "To the new match",
    hostRestarts: (name: string) => `${name} can start another match.`,
    arrange: "Game and players",
  },
  {
    youWin: "Ура, победа!",
    wins: (name) => `Побеждает ${name}!`,
    tie: "Общая победа!",
    wellPlayed: "Хорошая игра!",
    wellPlayedBy: (name) => `${name}, хорошая игра!`,
    winner: "победитель",
    score: "Очки:",
    tally: "Всего побед в этой игре:",
    next: (bot) => `Дальше — ${bot}`,
    again: "Сыграть ещё",
    onward: "К новой партии",
    hostRestarts: (name) => `Новую партию начнёт ${name}.`,
    arrange: "Игра и игроки",
  },
);
