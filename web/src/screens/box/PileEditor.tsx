import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Counts, Pile } from "../../games/box";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { Composer } from "./Composer";
import { Counter } from "./Counter";
import { total } from "./draft";
import { boxWords } from "./words";

interface PileProps {
  pile: Pile;
  counts: Counts;
  /** Without it, the pile is only shown. */
  onChange: ((counts: Counts) => void) | null;
}

/** One pile's faces with their counts, under a running total. */
export function PileEditor({ pile, counts, onChange }: PileProps) {
  const text = boxWords();
  const [composing, setComposing] = useState(false);
  const [added, setAdded] = useState<{ face: string } | null>(null);
  const tiles = useRef<HTMLUListElement>(null);
  useLayoutEffect(() => {
    const tile = tiles.current?.querySelector(`[data-face="${added?.face}"]`);
    tile?.scrollIntoView({ block: "center" });
  }, [added]);
  const sum = total(counts);
  // A face that was counted down to 0 is still a key, so its tile stays under the finger.
  const shown = pile.faces.filter((face) =>
    onChange ? !pile.composer || face in counts : counts[face],
  );
  const set = (face: string, count: number) => onChange?.({ ...counts, [face]: count });

  return (
    <section class="pile" aria-label={pile.title}>
      <div class="pile-head">
        <h3>{pile.title}</h3>
        <p class={sum === pile.printed ? "pile-total matching" : "pile-total"} role="status">
          {sum === pile.printed && <Icon name="tick" />}
          {pile.printed ? text.outOf(sum, pile.printed) : text.inAll(sum)}
        </p>
      </div>
      {pile.about && <p class="soft">{pile.about}</p>}
      <ul ref={tiles} class="pile-faces">
        {shown.map((face) => {
          const [count, label] = [counts[face] ?? 0, pile.describe(face)];
          return (
            <li
              key={face}
              data-face={face}
              class={!count ? "none" : face === added?.face ? "added" : ""}
            >
              <div class="pile-picture" role="img" aria-label={label}>
                <pile.Picture face={face} />
              </div>
              <Counter
                {...{ label, value: count, least: 0, most: pile.most }}
                onChange={onChange && ((changed) => set(face, changed))}
              />
            </li>
          );
        })}
      </ul>
      {sum > pile.most && <p class="refusal">{text.most(pile.most)}</p>}
      {onChange && pile.composer && !composing && (
        <Button icon="plus" onClick={() => setComposing(true)}>
          {text.addFace}
        </Button>
      )}
      {composing && pile.composer && (
        <Composer
          {...{ pile, composer: pile.composer }}
          onAdd={(face) => {
            set(face, Math.min((counts[face] ?? 0) + 1, pile.most));
            setAdded({ face });
          }}
          onClose={() => setComposing(false)}
        />
      )}
    </section>
  );
}
