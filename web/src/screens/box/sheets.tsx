/** "My box" for a room, and for this device. Fetched when first opened. */

import type { Options } from "../../games/box";
import type { Game } from "../../games/contract";
import { findGame } from "../../games/find";
import { myBox } from "../../guide/BoxLink";
import { post, SITE } from "../../net/http";
import type { Room } from "../../net/protocol";
import { useRoomLink } from "../../room/share";
import type { Visit } from "../../room/Visit";
import { LazySheet } from "../../ui/LazySheet";
import { Sheet } from "../../ui/Sheet";
import { type BoxProps, Editor } from "./Editor";
import { keptBox, useBoxesRestored } from "./kept";
import { boxWords } from "./words";

const FEWEST_PLAYERS = 2;
const ANY_SEED = "0".repeat(64);

export function RoomBoxSheet(props: { visit: Visit; room: Room; game: Game; onClose(): void }) {
  const { visit, room, game, onClose } = props;
  useBoxesRestored();
  const site = new URL("..", useRoomLink(room.id)).href;
  const host = visit.who("change_game");
  const save = async (options: Options) => {
    const reply = await visit.send(host, { type: "configure", game: game.name, options });
    return reply.type === "error" ? reply : null;
  };
  return (
    <BoxSheet
      {...{ game, site, onClose, room: room.id, options: room.options }}
      players={Math.max(room.players.length, FEWEST_PLAYERS)}
      save={host ? save : null}
    />
  );
}

/** `asked` is a game's name, or a shared box's code, which begins with one. */
export function DeviceBoxSheet({ asked, onClose }: { asked: string; onClose(): void }) {
  const restored = useBoxesRestored();
  const game = findGame(asked.split(".")[0]);
  if (!game) {
    return (
      <Sheet title={myBox()} onClose={onClose}>
        <p class="refusal" role="alert">
          {boxWords().damaged}
        </p>
      </Sheet>
    );
  }
  if (!restored) return null;
  // A practice deal stores nothing, and is refused if not even a short match can be played.
  const judge = async (kept: Options) => {
    const options = { ...game.short, ...kept };
    const answer = await post("api/practice", { game: game.name, seed: ANY_SEED, options });
    return answer.ok ? null : answer;
  };
  return (
    <BoxSheet
      {...{ game, onClose, options: keptBox(game), players: FEWEST_PLAYERS }}
      site={SITE.href}
      code={asked === game.name ? undefined : asked}
      save={judge}
    />
  );
}

function BoxSheet({ game, ...box }: BoxProps & { game: Game }) {
  return (
    <LazySheet title={myBox()} class="wide box" load={game.loadBox} onClose={box.onClose}>
      {(kit) => <Editor key={game.name} {...box} game={game} kit={kit} />}
    </LazySheet>
  );
}
