import { useEffect, useState } from "preact/hooks";
import { words } from "../../i18n/words";
import type { Ok } from "../../net/protocol";
import { command } from "../../room/command";
import type { Visit } from "../../room/Visit";
import { LinkToSend } from "../../ui/LinkToSend";
import { Sheet } from "../../ui/Sheet";
import { seatWords } from "./words";

/** The one-time code that carries a seat to another device. */
export function MoveSeat({
  visit,
  seat,
  onClose,
}: {
  visit: Visit;
  seat: number;
  onClose(): void;
}) {
  const text = seatWords();
  const [offer, setOffer] = useState<Ok | "refused" | null>(null);
  const done = offer === "refused" || !visit.seats.includes(seat);
  useEffect(() => {
    void command(visit, seat, { type: "offer_seat" }).then((reply) => setOffer(reply ?? "refused"));
  }, [visit, seat]);
  useEffect(() => {
    if (done) onClose();
  }, [done, onClose]);
  return (
    <Sheet title={text.moveSeat} onClose={onClose}>
      <p>{text.moveSeatAbout}</p>
      {offer && offer !== "refused" && offer.url ? (
        <>
          <img class="qr" src={offer.qr} alt={text.seatCode} width={200} height={200} />
          <LinkToSend label={text.seatLink} url={offer.url} />
        </>
      ) : (
        <p role="status">{words().wait}</p>
      )}
    </Sheet>
  );
}
