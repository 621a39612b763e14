import { translated } from "../../i18n/language";

export const startWords = translated(
  {
    welcome: "Come and play!",
    about: "Pick a game, send the link, and everyone plays from their own phone.",
    play: "Play",
    create: "Make a room",
    myRooms: "My rooms",
    haveNumber: "Have a room number?",
    number: "Room number",
    enter: "Go in",
    common: "Common table",
    commonAbout: "On a TV or a tablet, the common table shows the game large, with nobody's hand.",
  },
  {
    welcome: "Давай сыграем!",
    about: "Выбери игру, отправь ссылку — и каждый играет со своего телефона.",
    play: "Играть",
    create: "Создать комнату",
    myRooms: "Мои комнаты",
    haveNumber: "Знаешь номер комнаты?",
    number: "Номер комнаты",
    enter: "Войти",
    common: "Общий стол",
    commonAbout:
      "Общий стол — для телевизора или планшета: игра видна крупно, а чужие карточки скрыты.",
  },
);
