import "./start.css";
import { useState } from "preact/hooks";
import { Glade } from "../../art/Glade";
import { GAMES } from "../../games";
import type { Game } from "../../games/contract";
import { Button } from "../../ui/Button";
import { LessonLink } from "../../ui/LessonLink";
import { Page } from "../../ui/Page";
import { useTitle } from "../../ui/useTitle";
import { ByNumber } from "./ByNumber";
import { MyRooms } from "./MyRooms";
import { NewRoom } from "./NewRoom";
import { startWords } from "./words";

export function Start() {
  const text = startWords();
  const [chosen, setChosen] = useState<Game | null>(null);
  useTitle();
  return (
    <Page class="start">
      <div class="welcome">
        <Glade class="picture" />
        <div>
          <h1>{text.welcome}</h1>
          <p>{text.about}</p>
        </div>
      </div>
      <div class="columns">
        {GAMES.map((game) => (
          <GameCard key={game.name} game={game} onPlay={() => setChosen(game)} />
        ))}
      </div>
      <div class="columns">
        <MyRooms />
        <ByNumber />
      </div>
      {chosen && <NewRoom game={chosen} onClose={() => setChosen(null)} />}
    </Page>
  );
}

function GameCard({ game, onPlay }: { game: Game; onPlay(): void }) {
  const { title, blurb } = game.words();
  return (
    <section class="card game-card" aria-label={title} data-game={game.name}>
      {/* A child taps the picture; the keyboard has the button below. */}
      <div class="cover" aria-hidden="true" onClick={onPlay}>
        <game.Cover />
      </div>
      <h2>{title}</h2>
      <p>{blurb}</p>
      <div class="pair">
        <Button look="primary big" icon="play" onClick={onPlay}>
          {startWords().play}
        </Button>
        <LessonLink game={game} />
      </div>
    </section>
  );
}
