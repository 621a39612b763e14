/** The stylesheet stills every CSS animation by itself; this is for motion driven by a script. */
export function prefersReducedMotion(): boolean {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}
