import { useEffect } from "preact/hooks";
import { followed } from "../watched";

export const useVisible = followed(document, "visibilitychange", () => !document.hidden).use;

/** Keeps the screen lit while others think. Plain http and old phones have no such lock. */
export function useWakeLock(wanted: boolean): void {
  const visible = useVisible();
  useEffect(() => {
    if (!wanted || !visible) return;
    let lock: Promise<WakeLockSentinel | null> | undefined;
    const ask = () => {
      lock ??= navigator.wakeLock?.request("screen").then((held) => {
        held.addEventListener("release", forget);
        return held;
      }, forget);
    };
    const forget = () => {
      lock = undefined;
      return null;
    };
    ask();
    // WebKit grants the lock only during a tap, and any system may take it back.
    addEventListener("click", ask);
    return () => {
      removeEventListener("click", ask);
      void lock?.then((held) => held?.release());
    };
  }, [wanted, visible]);
}
