import { findGame } from "../../games/find";
import { isolated } from "../../i18n/grammar";
import { language } from "../../i18n/language";
import { newestFirst, savedRooms } from "../../room/saved";
import { Icon } from "../../ui/Icon";
import { Link } from "../../ui/navigation";
import { Scroller } from "../../ui/Scroller";
import { startWords } from "./words";

export function MyRooms() {
  const rooms = newestFirst(savedRooms());
  const { myRooms } = startWords();
  if (rooms.length === 0) return null;
  const day = new Intl.DateTimeFormat(language.get(), {
    day: "numeric",
    month: "long",
    hour: "numeric",
    minute: "numeric",
  });
  return (
    <section class="card stack" aria-label={myRooms}>
      <h2>{myRooms}</h2>
      <Scroller class="my-rooms" label={myRooms}>
        {rooms.map(([room, saved]) => {
          const game = findGame(saved.game);
          return (
            <Link key={room} to={`r/${room}`} class="my-room">
              <span class="cover">{game && <game.Cover />}</span>
              <span>
                <b class="one-line">{game?.words().title}</b>
                <span class="one-line">{saved.names?.map(isolated).join(", ")}</span>
                <span class="one-line soft">{day.format(saved.visited)}</span>
              </span>
              <Icon name="forward" />
            </Link>
          );
        })}
      </Scroller>
    </section>
  );
}
