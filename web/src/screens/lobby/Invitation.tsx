import { useEffect, useState } from "preact/hooks";
import { get, siteUrl } from "../../net/http";
import type { RoomSummary } from "../../net/protocol";
import { spacedRoomNumber } from "../../room/number";
import { LinkToSend } from "../../ui/LinkToSend";
import { lobbyWords } from "./words";

export function Invitation({ room }: { room: string }) {
  const { invite } = lobbyWords();
  return (
    <section class="card stack invitation" aria-label={invite}>
      <h2>{invite}</h2>
      <RoomLink room={room} />
    </section>
  );
}

export function RoomLink({ room }: { room: string }) {
  const text = lobbyWords();
  // On the host's own machine the address is localhost; the server knows one that phones can open.
  const [url, setUrl] = useState(siteUrl(`r/${room}`));
  useEffect(() => {
    void get<RoomSummary>(`api/rooms/${room}`).then((found) => found.ok && setUrl(found.body.url));
  }, [room]);
  return (
    <>
      <div class="room-code">
        <img class="qr" src={siteUrl(`api/rooms/${room}/qr.svg`)} alt={text.qr} />
        <div>
          <p>{text.scan}</p>
          <p class="soft">{text.number}</p>
          <p class="room-number">{spacedRoomNumber(room)}</p>
        </div>
      </div>
      <LinkToSend label={text.link} url={url} />
    </>
  );
}
