import type { ComponentChildren } from "preact";
import { siteUrl } from "../net/http";
import { followed } from "../watched";
import { go, here } from "./history";

export { cameFrom, go, goBack } from "./history";

/** The address, relative to the site's root. */
export const usePath = followed(window, "popstate", here).use;

interface LinkProps {
  to: string;
  class?: string;
  label?: string;
  /** The name of the sheet that holds the link, if Back is to return to it. */
  reopen?: string | undefined;
  children: ComponentChildren;
}

export function Link({ to, label, reopen, ...rest }: LinkProps) {
  const follow = (event: MouseEvent) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    go(to, reopen);
  };
  return <a href={siteUrl(to)} aria-label={label} onClick={follow} {...rest} />;
}
