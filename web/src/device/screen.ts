import { useEffect, useState } from "preact/hooks";

export function useVisible(): boolean {
  const [visible, setVisible] = useState(!document.hidden);
  useEffect(() => {
    const follow = () => setVisible(!document.hidden);
    document.addEventListener("visibilitychange", follow);
    return () => document.removeEventListener("visibilitychange", follow);
  }, []);
  return visible;
}

/** Keeps the screen lit while others think. Plain http and old phones have no such lock. */
export function useWakeLock(wanted: boolean): void {
  const visible = useVisible();
  useEffect(() => {
    if (!wanted || !visible) return;
    const lock = navigator.wakeLock?.request("screen").catch(() => null);
    return () => void lock?.then((held) => held?.release());
  }, [wanted, visible]);
}
