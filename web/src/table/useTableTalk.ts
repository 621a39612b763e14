import { useCallback, useState } from "preact/hooks";

/** What a game's table tells the page: its prompt, and whether it is still showing something. */
export function useTableTalk() {
  const [asked, prompt] = useState<string | null>(null);
  const [holding, setHolding] = useState(false);
  const [held, setHeld] = useState<unknown>(undefined);
  const hold = useCallback((on: boolean, table?: unknown) => {
    setHolding(on);
    setHeld(on ? table : undefined);
  }, []);
  return { asked, holding, held, listeners: { prompt, hold } };
}
