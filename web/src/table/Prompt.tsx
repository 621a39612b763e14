import { useReadAloud } from "../device/speech";
import { Scroller } from "../ui/Scroller";
import type { Watched } from "../ui/watched";

/** A prompt of no more letters than this has room for larger type. */
const BRIEF = 25;

export interface PromptProps {
  title: string;
  /** What the game's table asks. */
  asked: Watched<string | null>;
  /** The line to show, given that. */
  prompt(asked: string | null): string;
  /** What the last move did, unless the prompt tells it. */
  said?: string;
}

export function Prompt({ title, asked, prompt, said, step }: PromptProps & { step: number }) {
  const line = prompt(asked.use());
  useReadAloud(line);
  return (
    <Scroller class="prompt" label={title}>
      <div aria-live="polite">
        {/* A new element for each move, so that the same words are announced again. */}
        <p key={step} class="said">
          {said}
        </p>
        <p key={line} class={line.length > BRIEF ? "prompt-line" : "prompt-line brief"}>
          {line}
        </p>
      </div>
    </Scroller>
  );
}
