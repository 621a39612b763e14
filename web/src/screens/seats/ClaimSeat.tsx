import type { Room } from "../../net/protocol";
import { presented } from "../../room/players";
import type { Visit } from "../../room/Visit";
import { complain } from "../../ui/Complaint";
import { Face } from "../../ui/Face";
import { Sheet } from "../../ui/Sheet";
import { seatWords } from "./words";

/** "That's me": a watcher asks for a seat that was theirs in another browser. */
export function ClaimSeat({ visit, room, onClose }: { visit: Visit; room: Room; onClose(): void }) {
  const text = seatWords();
  const claim = (seat: number) => {
    onClose();
    void visit.claim(seat).then(complain);
  };
  return (
    <Sheet title={text.whoAreYou} onClose={onClose}>
      <p>{text.claimAbout}</p>
      <div class="stack actions">
        {presented(room.players).map(
          (player, seat) =>
            (!player.bot || player.stand_in) && (
              <button key={player.id} type="button" class="button" onClick={() => claim(seat)}>
                <Face player={player} />
                <span class="one-line">{player.called}</span>
              </button>
            ),
        )}
      </div>
    </Sheet>
  );
}
