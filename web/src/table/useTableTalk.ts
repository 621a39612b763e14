import { useState } from "preact/hooks";

/** What a game's table tells the page: its prompt, and whether it is still showing something. */
export function useTableTalk() {
  const [asked, prompt] = useState<string | null>(null);
  const [holding, hold] = useState(false);
  return { asked, holding, listeners: { prompt, hold } };
}
