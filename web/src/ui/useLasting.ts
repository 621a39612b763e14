import { useEffect, useState } from "preact/hooks";

/** Whether `condition` has held for `delay` milliseconds without a break. */
export function useLasting(condition: boolean, delay: number): boolean {
  const [lasted, setLasted] = useState(false);
  useEffect(() => {
    if (!condition) return setLasted(false);
    const timer = setTimeout(() => setLasted(true), delay);
    return () => clearTimeout(timer);
  }, [condition, delay]);
  return condition && lasted;
}
