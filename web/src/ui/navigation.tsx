import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { SITE, siteUrl } from "../net/http";

const here = () => location.pathname.slice(SITE.pathname.length);

/** The address, relative to the site's root. */
export function usePath(): string {
  const [path, setPath] = useState(here);
  useLayoutEffect(() => {
    const follow = () => setPath(here());
    addEventListener("popstate", follow);
    return () => removeEventListener("popstate", follow);
  }, []);
  return path;
}

export function go(path: string): void {
  history.pushState({ from: here() }, "", siteUrl(path));
  dispatchEvent(new PopStateEvent("popstate"));
  scrollTo(0, 0);
}

/** The path that led here, if it was one of this site's. */
export function cameFrom(): string | undefined {
  return history.state?.from;
}

/** To the page that led here, or to `fallback` if this one was opened by a link from outside. */
export function goBack(fallback: string): void {
  if (cameFrom() === undefined) go(fallback);
  else history.back();
}

interface LinkProps {
  to: string;
  class?: string;
  label?: string;
  children: ComponentChildren;
}

export function Link({ to, label, ...rest }: LinkProps) {
  const follow = (event: MouseEvent) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    go(to);
  };
  return <a href={siteUrl(to)} aria-label={label} onClick={follow} {...rest} />;
}
