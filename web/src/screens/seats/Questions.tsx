import type { ComponentChildren } from "preact";
import type { Player } from "../../games/contract";
import type { Room } from "../../net/protocol";
import { command } from "../../room/command";
import { presented } from "../../room/players";
import type { Visit } from "../../room/Visit";
import { Button } from "../../ui/Button";
import { Face } from "../../ui/Face";
import { Sheet } from "../../ui/Sheet";
import { useLasting } from "../../ui/useLasting";
import { seatWords } from "./words";

/** A question comes up under a finger that is busy playing, and that tap is no answer. */
const NOTICED_MS = 500;

/** Whatever the table is asking a player of this device: a claim on a seat, or a proposal. */
export function Questions({ visit, room }: { visit: Visit; room: Room }) {
  const text = seatWords();
  const players = presented(room.players);
  const { seats } = visit;

  for (const { id, seat } of room.claims) {
    const owner = players[seat];
    const ownerIsHere = owner?.online && !owner.stand_in;
    const judge = seats.includes(seat) ? seat : ownerIsHere ? undefined : seats[0];
    if (!owner || judge === undefined) continue;
    return (
      <Question
        key={`claim ${id}`}
        title={text.claimTitle(owner.called)}
        about={owner}
        yes={text.claimYes}
        onAnswer={(approve) => command(visit, judge, { type: "answer_claim", claim: id, approve })}
      >
        <p>{text.claimAsk(owner.called)}</p>
      </Question>
    );
  }

  const { proposal } = room;
  const voter = proposal?.waiting.find((seat) => seats.includes(seat));
  const asker = proposal && players[proposal.by];
  if (!proposal || voter === undefined || !asker) return null;
  return (
    <Question
      key={`proposal ${proposal.id} ${voter}`}
      title={text[proposal.what]}
      about={asker}
      yes={text.yes}
      onAnswer={(agree) => command(visit, voter, { type: "vote", proposal: proposal.id, agree })}
    >
      <p>{text[`${proposal.what}Ask`](asker.called)}</p>
      <p class="soft">{text[`${proposal.what}Risk`]}</p>
      {seats.length > 1 && <b>{text.answering(players[voter]?.called ?? "")}</b>}
    </Question>
  );
}

interface QuestionProps {
  title: string;
  about: Player;
  yes: string;
  onAnswer(yes: boolean): unknown;
  children: ComponentChildren;
}

export function Question({ title, about, yes, onAnswer, children }: QuestionProps) {
  const noticed = useLasting(true, NOTICED_MS);
  return (
    <Sheet title={title}>
      <div class="asker">
        <Face player={about} />
        <div>{children}</div>
      </div>
      <div class="pair">
        <Button icon="close" disabled={!noticed} onClick={() => onAnswer(false)}>
          {seatWords().no}
        </Button>
        <Button look="primary" icon="tick" disabled={!noticed} onClick={() => onAnswer(true)}>
          {yes}
        </Button>
      </div>
    </Sheet>
  );
}
