import { useEffect, useState } from "preact/hooks";
import { explainRefusal } from "../i18n/refusals";

const SHOWN_MS = 7000;

let show: ((complaint: { code: string }) => void) | undefined;

/** Tells the player of a refusal, by its code. */
export function complain(code: string | null): void {
  if (code) show?.({ code });
}

export function Complaint() {
  const [complaint, setComplaint] = useState<{ code: string } | null>(null);
  show = setComplaint;
  useEffect(() => {
    const timer = complaint ? setTimeout(() => setComplaint(null), SHOWN_MS) : undefined;
    return () => clearTimeout(timer);
  }, [complaint]);
  return (
    <div role="alert">{complaint && <p class="banner">{explainRefusal(complaint.code)}</p>}</div>
  );
}
