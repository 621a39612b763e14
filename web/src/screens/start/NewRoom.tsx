import { useState } from "preact/hooks";
import type { Game } from "../../games/contract";
import { words } from "../../i18n/words";
import { post } from "../../net/http";
import type { RoomOpened } from "../../net/protocol";
import { newToken } from "../../net/token";
import { saveRoom } from "../../room/saved";
import { NameForm } from "../../ui/NameForm";
import { go } from "../../ui/navigation";
import { Sheet } from "../../ui/Sheet";
import { startWords } from "./words";

export function NewRoom({ game, onClose }: { game: Game; onClose(): void }) {
  const [token] = useState(newToken);
  const create = async (name: string) => {
    const answer = await post<RoomOpened>("api/rooms", { game: game.name, name, token });
    if (!answer.ok) return answer.error;
    saveRoom(answer.body.room, { tokens: [token] });
    go(`r/${answer.body.room}`);
    return null;
  };
  return (
    <Sheet title={game.words().title} onClose={onClose}>
      <NameForm label={words().yourName} action={startWords().create} onName={create} />
    </Sheet>
  );
}
