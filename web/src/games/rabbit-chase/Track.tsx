import { Carrot } from "../../art/Carrot";
import { Drawing } from "../../art/parts";
import { printed } from "../../art/printed";
import type { Player } from "../contract";
import { Token } from "./signs";
import { words } from "./words";

/** How tokens that share a space stand aside for each other, in tokens: to the right, and down. */
const HUDDLES = [
  [[0, 0]],
  [
    [0, -0.36],
    [0, 0.36],
  ],
  [
    [0, -0.38],
    [-0.27, 0.36],
    [0.27, 0.36],
  ],
  [
    [-0.27, -0.38],
    [0.27, -0.38],
    [-0.27, 0.38],
    [0.27, 0.38],
  ],
];

const Prize = printed(() => (
  <Drawing>
    <Carrot golden />
  </Drawing>
));

interface Props {
  track: readonly number[];
  goal: number;
  players: readonly Player[];
}

/** Stepping stones to the golden carrot. The carrot stands just past the last, so no token hides it. */
export function Track({ track, goal, players }: Props) {
  const length = Math.max(goal, ...track);
  const along = (space: number) => `${(space / length) * 100}%`;
  const label = players.map(({ called }, seat) => `${called}: ${track[seat]}`).join(", ");
  return (
    <div class="rc-track" role="img" aria-label={words().track(goal, label)}>
      <div class="rc-path" data-long={length > 12}>
        {Array.from({ length: length + 1 }, (_, space) => (
          <span
            key={space}
            class="rc-stone"
            data-goal={space >= goal}
            style={{ left: along(space) }}
          >
            {space || ""}
          </span>
        ))}
        {track.map((space, seat) => {
          const sharing = track.filter((other) => other === space).length;
          const before = track.slice(0, seat).filter((other) => other === space).length;
          const [right, down] = HUDDLES[sharing - 1]?.[before] ?? [0, 0];
          const transform = `translate(${along(space)}) translate(${right}em, ${down}em)`;
          return (
            <span key={seat} class="rc-racer" style={{ transform }}>
              <Token player={players[seat]} />
            </span>
          );
        })}
      </div>
      <Prize class="rc-prize" />
    </div>
  );
}
