/** All that a page shows follows from its URL, so any view can be bookmarked, shared and gone back to. */
import { type ComponentProps, type MouseEvent, type ReactNode, useSyncExternalStore } from "react";
import type { Catalog, TrialLine } from "../api.js";
import { keepScroll } from "./scroll.js";

/** Null, empty or undefined removes a key. */
export type Changes = Record<string, string | number | readonly string[] | null | undefined>;

function subscribe(listener: () => void): () => void {
  addEventListener("popstate", listener);
  return () => removeEventListener("popstate", listener);
}

export function useAddress(): URL {
  return new URL(useSyncExternalStore(subscribe, () => location.href));
}

export function go(href: string, how: "pushState" | "replaceState" = "pushState"): void {
  const leaves = new URL(href, location.href).pathname !== location.pathname;
  keepScroll();
  history[how](null, "", href);
  dispatchEvent(new PopStateEvent("popstate"));
  if (!leaves) return;
  scrollTo(0, 0);
  document.querySelector("main")?.focus({ preventScroll: true });
}

export function hrefOf(path: string, changes: Changes = {}, from = new URLSearchParams()): string {
  const query = new URLSearchParams(from);
  for (const [key, given] of Object.entries(changes)) {
    query.delete(key);
    for (const value of [given ?? ""].flat()) if (value !== "") query.append(key, `${value}`);
  }
  return query.size > 0 ? `${path}?${query}` : path;
}

/** This page, with these changes to its query. */
export function changed(changes: Changes): string {
  return hrefOf(location.pathname, changes, new URLSearchParams(location.search));
}

/** Another page, under the filters of this one. */
export function filtered(
  catalog: Catalog | undefined,
  path: string,
  changes: Changes = {},
  query = new URLSearchParams(location.search),
): string {
  const keys = [...Object.keys(catalog?.choices ?? {}), "q"];
  return hrefOf(path, { ...Object.fromEntries(keys.map((key) => [key, query.getAll(key)])), ...changes });
}

export const placeOf = ({ run, id }: Pick<TrialLine, "run" | "id">): string => `${run}/${id}`;

export function Link({ href, onClick, ...rest }: ComponentProps<"a"> & { href: string }): ReactNode {
  const follow = (event: MouseEvent<HTMLAnchorElement>): void => {
    if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    go(href);
    onClick?.(event);
  };
  return <a href={href} onClick={follow} {...rest} />;
}
