import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Icon } from "../../ui/Icon";
import { useAfterPaint } from "../../ui/useAfterPaint";
import type { Player, Position } from "../contract";
import type { RabbitChase, RoundEnded } from "./shapes";
import { Token } from "./signs";
import { words } from "./words";

const ROUND_MS = 6000;
const LAST_ROUND_MS = 3500;

/**
 * The end of a round, for as long as it is held. The server has dealt the next round already, and in
 * live play a bot may begin it meanwhile; a replay goes at its viewer's own pace.
 */
export function useRoundEnd(match: Position<RabbitChase>, replay: boolean) {
  const seen = useRef({ step: match.step, ended: undefined as RoundEnded | undefined });
  const [dismissed, dismiss] = useState<RoundEnded>();
  if (seen.current.step !== match.step) {
    const onward = match.step > seen.current.step && match.events.length > 0;
    const ending = match.events.find((event): event is RoundEnded => event.type === "round_end");
    const kept = onward && !replay ? seen.current.ended : undefined;
    seen.current = { step: match.step, ended: ending ? { ...ending } : kept };
  }
  // The tap is answered at once, and the new deal is drawn for the next frame.
  const gone = useAfterPaint(dismissed);
  const ended = seen.current.ended === gone ? undefined : seen.current.ended;
  const over = match.outcome !== null;
  useLayoutEffect(() => {
    if (!ended || replay) return;
    const timer = setTimeout(() => dismiss(ended), over ? LAST_ROUND_MS : ROUND_MS);
    return () => clearTimeout(timer);
  }, [ended, replay, over]);
  return { held: ended, leaving: ended === dismissed, goOn: () => dismiss(ended) };
}

interface Props {
  ended: RoundEnded;
  players: readonly Player[];
  leaving: boolean;
  /** Null on the common table, where nobody taps. */
  onOnward: (() => void) | null;
}

/** Who ran out, and how far the cards still held carry each of the others. */
export function RoundEnd({ ended, players, leaving, onOnward }: Props) {
  return (
    <div class="rc-round-end" data-leaving={leaving}>
      <ul>
        {ended.advance.map((spaces, seat) => (
          <li key={seat} data-out={seat === ended.ran_out}>
            <Token player={players[seat]} />
            <CardsHeld count={spaces} />
            <b aria-hidden="true">{spaces ? `+${spaces}` : 0}</b>
            <span class="unseen">{words().advances(players[seat]?.called ?? "", spaces)}</span>
          </li>
        ))}
      </ul>
      {onOnward && (
        <button type="button" class="button primary rc-action" onClick={onOnward}>
          <Icon name="forward" />
          {words().onward}
        </button>
      )}
    </div>
  );
}

/** A hand seen from across the table: a card's back for each one held, a gap for each one lost. */
export function CardsHeld({ count }: { count: number }) {
  return (
    <span class="rc-held">
      {[0, 1, 2].map((card) => (
        <i key={card} data-held={card < count} />
      ))}
    </span>
  );
}
