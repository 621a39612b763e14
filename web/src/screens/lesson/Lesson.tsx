import "./lesson.css";
import { useEffect, useMemo, useState } from "preact/hooks";
import { reading, useVoice } from "../../device/speech";
import type { Game, Guide, Play, Shapes } from "../../games/contract";
import { findGame } from "../../games/find";
import { words } from "../../i18n/words";
import { presented } from "../../room/players";
import { readRoute } from "../../routes";
import { Frame } from "../../table/Frame";
import { useTableTalk } from "../../table/useTableTalk";
import { Button, RoundButton } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { Loaded } from "../../ui/Loaded";
import { cameFrom, goBack } from "../../ui/navigation";
import { DeadEnd, Waiting } from "../../ui/Page";
import { Sheet } from "../../ui/Sheet";
import { useTitle } from "../../ui/useTitle";
import { NewRoom } from "../start/NewRoom";
import { Summons } from "./Summons";
import { usePractice } from "./usePractice";
import { lessonWords } from "./words";

const LEARNER = 0;
const RIVAL = 1;
/** Time to begin reading before the rival moves. */
const RIVAL_MS = 1100;

/** The room whose lobby led here. */
function waitingRoom(): string | null {
  const from = readRoute(cameFrom() ?? "");
  return from.page === "room" ? from.room : null;
}

export function Lesson({ name }: { name: string }) {
  const [attempt, setAttempt] = useState(0);
  const game = findGame(name);
  if (!game) return <DeadEnd code="not_found" />;
  const onRestart = () => setAttempt(attempt + 1);
  const room = waitingRoom();
  return (
    <>
      <Loaded load={game.loadPlay}>
        {(play) => (
          <Loaded load={game.loadGuide}>
            {(guide) => <Steps key={attempt} {...{ game, play, guide, onRestart }} />}
          </Loaded>
        )}
      </Loaded>
      {room && <Summons room={room} />}
    </>
  );
}

interface StepsProps {
  game: Game;
  play: Play<Shapes>;
  guide: Guide<Shapes>;
  onRestart(): void;
}

function Steps({ game, play, guide: { lesson }, onRestart }: StepsProps) {
  const text = lessonWords();
  const [moves, setMoves] = useState(lesson.moves ?? []);
  // `from` is how many moves had been made when the step began.
  const [{ index, from }, setPlace] = useState({ index: 0, from: moves.length });
  const { practice, pending, fault } = usePractice(game.name, lesson, moves);
  const { asked, holding, held, listeners } = useTableTalk();
  const request = asked.use();
  const players = useMemo(
    () =>
      presented([
        { name: text.learner, colour: "red", avatar: "squirrel", bot: null },
        { name: "", colour: "blue", avatar: "owl", bot: "easy" },
      ]),
    [text],
  );
  const title = `${text.lesson}: ${game.words().title}`;
  useTitle(title);

  const steps = lesson.steps();
  const step = steps[index];
  const made = moves.length - from;
  const settled = !pending && !holding;
  const learner = step && "learner" in step ? step.learner : null;
  const script = step && "rival" in step ? step.rival : [];
  const botMove = practice?.match.to_act === RIVAL ? practice.suggestion : null;
  const rivalMove = script === "bot" ? botMove : script[made];
  const next = () => setPlace({ index: index + 1, from: moves.length });

  useEffect(() => {
    if (!settled) return;
    if (learner && made > 0) return next();
    if (!rivalMove) return;
    const timer = setTimeout(() => setMoves([...moves, rivalMove]), RIVAL_MS);
    return () => clearTimeout(timer);
  });

  if (fault) return <DeadEnd code={fault} />;
  if (!practice) return <Waiting />;
  const legal = learner && (made === 0 || pending) ? practice.match.legal.filter(learner) : [];
  const match = { ...practice.match, legal };

  return (
    <>
      <Frame
        {...{ title, play, players, asked, held, position: match }}
        class="lesson"
        seat={LEARNER}
        said={match.events.length > 0 ? play.narrate(match.events, players) : ""}
        prompt={() => step?.say ?? text.done}
        urgent={legal.length > 0}
        tools={
          <>
            <RoundButton icon="close" label={text.leave} onClick={() => goBack("")} />
            <ReadAloud />
            <Progress done={index} total={steps.length} />
            <button
              type="button"
              class="button primary next"
              disabled={!step || learner !== null || !settled || Boolean(rivalMove)}
              onClick={next}
            >
              <span>{text.next}</span>
              <Icon name="forward" />
            </button>
          </>
        }
        aside={
          <p class="unseen" role="status">
            {legal.length > 0 && request}
          </p>
        }
      >
        <play.Table
          {...{ match, players, pending, ...listeners }}
          seat={LEARNER}
          play={(move) => made === 0 && setMoves([...moves, move])}
          shown={legal[0] ?? null}
          open={null}
          replay={false}
          large={false}
        />
      </Frame>
      {!step && <Finished game={game} onRestart={onRestart} />}
    </>
  );
}

function Progress({ done, total }: { done: number; total: number }) {
  const label = lessonWords().progress(Math.min(done + 1, total), total);
  return (
    <span class="progress" role="img" aria-label={label}>
      <i style={{ width: `${(100 * done) / total}%` }} />
    </span>
  );
}

function ReadAloud() {
  const on = reading.use();
  const label = words().settings.reading;
  if (!useVoice()) return null;
  return (
    <button
      type="button"
      class={on ? "button round primary" : "button round"}
      aria-label={label}
      aria-pressed={on}
      onClick={() => reading.set(!on)}
    >
      <Icon name="speak" />
    </button>
  );
}

function Finished({ game, onRestart }: { game: Game; onRestart(): void }) {
  const text = lessonWords();
  const [creating, setCreating] = useState(false);
  if (creating) return <NewRoom game={game} onClose={() => setCreating(false)} />;
  return (
    <Sheet title={text.done} class="lesson-done">
      <span class="cover">
        <game.Cover />
      </span>
      <p>{text.doneAbout}</p>
      <Button
        look="primary big"
        icon="play"
        onClick={() => (waitingRoom() ? goBack("") : setCreating(true))}
      >
        {text.playNow}
      </Button>
      <div class="pair">
        <Button icon="again" onClick={onRestart}>
          {text.again}
        </Button>
        <Button onClick={() => goBack("")}>{words().back}</Button>
      </div>
    </Sheet>
  );
}
