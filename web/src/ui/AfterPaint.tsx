import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { useAfterPaint } from "./useAfterPaint";

interface AfterPaintProps {
  /** What the children tell of. When it changes they follow at once, so that none outlives it. */
  of: unknown;
  children: ComponentChildren;
}

/** Shows each change to its children one frame late. */
export function AfterPaint({ of, children }: AfterPaintProps) {
  const late = useAfterPaint(useMemo(() => ({ of, children }), [of, children]));
  return <>{late.of === of ? late.children : children}</>;
}
