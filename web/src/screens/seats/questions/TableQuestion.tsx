import type { Room } from "../../../net/protocol";
import { command } from "../../../room/command";
import { presented } from "../../../room/players";
import type { Visit } from "../../../room/Visit";
import { Question } from "../Question";
import type { Asked } from "../Questions";
import { questionWords } from "./words";

/** A claim on a seat or a proposal, put to a person of this device. */
export function TableQuestion({ visit, room, asked }: { visit: Visit; room: Room; asked: Asked }) {
  const text = questionWords();
  const { about, answering } = asked;
  const named = visit.people.length > 1 ? answering : undefined;

  if ("claim" in asked) {
    const { claim } = asked;
    return (
      <Question
        key={`claim ${claim}`}
        title={text.claimTitle(about.called)}
        about={about}
        answering={named}
        spoken={text.claimAsk(about.called)}
        yes={text.claimYes}
        onAnswer={(approve) => command(visit, answering, { type: "answer_claim", claim, approve })}
      >
        <p>{text.claimAsk(about.called)}</p>
      </Question>
    );
  }

  const { id, what, undoes } = asked.proposal;
  const players = presented(room.players);
  const movers = [...new Set(undoes)].map((seat) => players[seat]?.called ?? "");
  return (
    <Question
      key={`proposal ${id} ${answering.id}`}
      title={text[what]}
      spoken={text[`${what}Ask`](about.called)}
      about={about}
      answering={named}
      onAnswer={(agree) => command(visit, answering, { type: "vote", proposal: id, agree })}
    >
      <p>{text[`${what}Ask`](about.called)}</p>
      {undoes.length > 1 && (
        <p>
          <b>{text.undoes(undoes.length, movers)}</b>
        </p>
      )}
      <p class="soft">{text[`${what}Risk`]}</p>
    </Question>
  );
}
