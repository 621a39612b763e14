import { useLayoutEffect } from "preact/hooks";
import { preference } from "./preference";

export const theme = preference("theme", ["system", "light", "dark"] as const, "system");

/** Keeps the page light or dark, as the player or else the system has chosen. */
export function useTheme(): void {
  const chosen = theme.use();
  useLayoutEffect(() => {
    const system = matchMedia("(prefers-color-scheme: dark)");
    const root = document.documentElement;
    const paint = () => {
      root.dataset.theme = chosen === "system" ? (system.matches ? "dark" : "light") : chosen;
      const paper = getComputedStyle(root).getPropertyValue("--paper");
      document.querySelector("meta[name=theme-color]")?.setAttribute("content", paper.trim());
    };
    paint();
    system.addEventListener("change", paint);
    return () => system.removeEventListener("change", paint);
  }, [chosen]);
}
