import { useEffect } from "preact/hooks";
import { words } from "../i18n/words";

export function useTitle(...parts: (string | null)[]): void {
  const title = [...parts, words().polyanka].filter(Boolean).join(" · ");
  useEffect(() => {
    document.title = title;
  }, [title]);
}
