import { useEffect, useState } from "preact/hooks";
import { language } from "../i18n/language";
import { preference } from "./preference";

export const reading = preference("reading", [true, false], false);

const speech: SpeechSynthesis | undefined = window.speechSynthesis;

/** The browser's voice for the page's language; one that needs no internet, if there is a choice. */
export function useVoice(): SpeechSynthesisVoice | undefined {
  const [voices, setVoices] = useState(() => speech?.getVoices() ?? []);
  useEffect(() => {
    const list = () => setVoices(speech?.getVoices() ?? []);
    // In Safari 14 the voices are there at once, and speech has no events.
    speech?.addEventListener?.("voiceschanged", list);
    list();
    return () => speech?.removeEventListener?.("voiceschanged", list);
  }, []);
  const fitting = voices.filter(({ lang }) => lang.toLowerCase().startsWith(language.get()));
  return fitting.find(({ localService }) => localService) ?? fitting[0];
}

/** Says `text` whenever it changes, if the player has asked for that. */
export function useReadAloud(text: string): void {
  const voice = useVoice();
  const wanted = reading.use();
  useEffect(() => {
    if (!wanted || !voice || !text) return;
    const utterance = new SpeechSynthesisUtterance(text);
    utterance.voice = voice;
    utterance.lang = voice.lang;
    speech?.speak(utterance);
    return () => speech?.cancel();
  }, [text, voice, wanted]);
}
