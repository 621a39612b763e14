import { useEffect, useState } from "preact/hooks";

/** `value`, one frame late: for work that must not hold up the first answer to a tap. */
export function useAfterPaint<Value>(value: Value, atFirst: Value = value): Value {
  const [late, setLate] = useState(atFirst);
  useEffect(() => setLate(value), [value]);
  return late;
}
