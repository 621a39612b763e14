import { useRef, useState } from "preact/hooks";
import type { Play, Shapes } from "../../games/contract";
import { isolated } from "../../i18n/grammar";
import { words } from "../../i18n/words";
import type { Match, Room, Turn } from "../../net/protocol";
import { command, standIn } from "../../room/command";
import { MOST_PLAYERS, presented } from "../../room/players";
import type { NextUp } from "../../room/useNextUp";
import type { Visit } from "../../room/Visit";
import { Notice } from "../../table/Notice";
import { Button } from "../../ui/Button";
import { NameForm } from "../../ui/NameForm";
import { Sheet } from "../../ui/Sheet";
import { useLasting } from "../../ui/useLasting";
import { ClaimSeat } from "../seats/ClaimSeat";
import { seatWords } from "../seats/words";
import { Missed } from "./Missed";
import { matchWords } from "./words";

/** A reload makes a player offline for a moment, and that is no news. */
const ABSENT_MS = 3000;

interface NoticesProps {
  visit: Visit;
  room: Room;
  match: Match;
  play: Play<Shapes>;
  nextUp: NextUp;
  missed: Turn[];
  forgetMissed(): void;
}

/** There is room for one notice beside the table: the most pressing. */
export function Notices(props: NoticesProps) {
  const { visit, room, match, play, missed } = props;
  const text = { ...seatWords(), ...matchWords() };
  const [read, setRead] = useState<string[]>([]);
  const players = presented(room.players);
  const called = (seat: number) => players[seat]?.called ?? "";
  const { proposal } = room;
  const { to_act } = match;
  const absent = useLasting(players[to_act ?? -1]?.online === false, ABSENT_MS);

  const lastAsked = useRef<{ id: string; step: number } | null>(null);
  if (proposal) lastAsked.current = { id: `proposal ${proposal.id}`, step: match.step };

  if (visit.seats.length === 0) return visit.common ? null : <Watching {...props} />;

  if (proposal) {
    const withdraw = { type: "vote", proposal: proposal.id, agree: false } as const;
    return (
      <Notice text={text.awaiting(proposal.waiting.map(called).join(", "))}>
        {visit.seats.includes(proposal.by) && (
          <Button onClick={() => command(visit, proposal.by, withdraw)}>{text.withdraw}</Button>
        )}
      </Notice>
    );
  }

  const firstUnread = (news: { id: string; told: string }[]) => {
    const unread = news.find(({ id }) => !read.includes(id));
    return unread && <Notice text={unread.told} onClose={() => setRead([...read, unread.id])} />;
  };

  const handover = firstUnread(
    players.flatMap(({ moved, called: name }, seat) => {
      if (!moved || visit.seats.includes(seat)) return [];
      const by = moved.approved_by;
      const told = by === null ? text.movedByCode(name) : text.movedBy(name, isolated(by));
      return { id: `moved ${moved.version}`, told };
    }),
  );
  if (handover) return handover;

  if (absent && to_act !== null) {
    return (
      <Notice text={text.isAway(called(to_act))}>
        {visit.hostSeat !== null && (
          <Button onClick={() => standIn(visit, to_act)}>{text.botIn}</Button>
        )}
      </Notice>
    );
  }

  const { taken_back, step } = match;
  const declined = lastAsked.current?.step === step ? lastAsked.current : null;
  const answer = firstUnread([
    ...(taken_back === undefined
      ? []
      : [{ id: `back ${step}`, told: text.takenBack(called(taken_back)) }]),
    ...(declined ? [{ id: declined.id, told: text.declined }] : []),
  ]);
  if (answer) return answer;

  if (missed.length === 0) return null;
  return <Missed turns={missed} players={players} play={play} onClose={props.forgetMissed} />;
}

function Watching({ visit, room, nextUp }: NoticesProps) {
  const text = { ...seatWords(), ...matchWords() };
  const [sheet, setSheet] = useState<"claim" | "sit" | null>(null);
  const close = () => setSheet(null);
  const sitIn = async (name: string) => {
    // The server judges the name only when the seat is taken; this much can be told now.
    if (!/[^\s\p{C}]/u.test(name)) return "bad_name";
    nextUp.set(name);
    close();
    return null;
  };

  if (visit.claiming) return <Notice text={text.claiming} />;
  if (visit.news) return <Notice text={text[visit.news]} onClose={() => visit.dismissNews()} />;
  if (nextUp.name) {
    return (
      <Notice text={text.nextUp}>
        <Button onClick={() => nextUp.set(undefined)}>{text.withdraw}</Button>
      </Notice>
    );
  }
  return (
    <>
      <Notice text={text.watching}>
        <Button onClick={() => setSheet("claim")}>{text.thatsMe}</Button>
        {room.players.length < MOST_PLAYERS && (
          <Button onClick={() => setSheet("sit")}>{text.sitIn}</Button>
        )}
      </Notice>
      {sheet === "claim" && <ClaimSeat visit={visit} room={room} onClose={close} />}
      {sheet === "sit" && (
        <Sheet title={text.sitInTitle} onClose={close}>
          <NameForm label={words().yourName} action={text.sitIn} onName={sitIn} />
        </Sheet>
      )}
    </>
  );
}
