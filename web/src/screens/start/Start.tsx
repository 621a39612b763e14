import "./start.css";
import { useState } from "preact/hooks";
import { GAMES } from "../../games";
import type { Game } from "../../games/contract";
import { Face } from "../../players/Face";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { Page } from "../../ui/Page";
import { ReadAloud } from "../../ui/ReadAloud";
import { useTitle } from "../../ui/useTitle";
import { DeviceBox } from "../box/DeviceBox";
import { ByNumber } from "./ByNumber";
import { GameSheet } from "./GameSheet";
import { RoomCard, statusOf } from "./RoomCard";
import { botRoom, isFamily, isUrgent, type KnownRoom, listedRooms } from "./rooms";
import { useOverview } from "./useOverview";
import { startWords } from "./words";

/** Of the other rooms, this many are listed before "Show more", and all that wait for this device. */
const AT_FIRST = 2;

export function Start() {
  const text = startWords();
  const [chosen, setChosen] = useState<Game | null>(null);
  const [whole, setWhole] = useState(false);
  const { rooms, freshness, hide } = useOverview();
  const listed = listedRooms(rooms);
  const family = listed.find(isFamily);
  const others = listed.filter((room) => room !== family);
  const shown = others.filter((room, at) => whole || at < AT_FIRST || isUrgent(room));
  const spoken = [
    text.welcome,
    family && isUrgent(family) ? statusOf(family, freshness) : "",
    family ? text.sayFamily : "",
    text.sayPick(GAMES.map((game) => game.words().title)),
  ];
  useTitle();
  return (
    <Page class={family ? "start returning" : "start"}>
      <div class="greeting">
        <h1>{text.welcome}</h1>
        <ReadAloud text={spoken.filter(Boolean).join(" ")} />
      </div>
      {family && <RoomCard large room={family} freshness={freshness} onHide={hide} />}
      <div class="game-cards">
        {GAMES.map((game) => (
          <GameCard
            key={game.name}
            game={game}
            duel={botRoom(rooms, game.name)}
            onPlay={() => setChosen(game)}
          />
        ))}
      </div>
      {shown.length > 0 && (
        <section class="my-rooms" aria-label={text.myRooms}>
          {shown.map((room) => (
            <RoomCard key={room.room} room={room} freshness={freshness} onHide={hide} />
          ))}
          {shown.length < others.length && (
            <Button look="quiet" onClick={() => setWhole(true)}>
              {text.more(others.length - shown.length)}
            </Button>
          )}
        </section>
      )}
      <ByNumber />
      {chosen && (
        <GameSheet
          game={chosen}
          rooms={rooms}
          freshness={freshness}
          onClose={() => setChosen(null)}
        />
      )}
      <DeviceBox />
    </Page>
  );
}

/** A game's picture, which is its button. The bot of an unfinished match looks out from its corner. */
function GameCard(props: { game: Game; duel: KnownRoom | undefined; onPlay(): void }) {
  const { game, duel, onPlay } = props;
  const { title, blurb } = game.words();
  const rival = duel?.status === "playing" && duel.players.find(({ bot }) => bot);
  return (
    <section class="game-card" aria-label={title} data-game={game.name}>
      <button type="button" onClick={onPlay}>
        <span class="cover">
          <game.Cover />
        </span>
        {rival && <Face player={rival} mark="clock" />}
        <span class="game-name">
          <span class="unseen">{startWords().play} </span>
          <b>{title}</b>
          <Icon name="play" />
        </span>
      </button>
      <p class="soft">{blurb}</p>
    </section>
  );
}
