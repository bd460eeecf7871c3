import { createContext, type ReactNode, useContext } from "react";
import { type Changes, changed, hrefOf, Link } from "../address.js";

/** One trial on a page. Beside another, its keys in the URL have a prefix. */
export interface Scope {
  /** The URL of a part of the attempt that is shown. */
  api(path: string, query?: Changes): string;
  /** This page, with these changes to the trial's own keys. */
  href(changes: Changes): string;
  setting(key: string): string;
  startedAt?: string;
  /** Goes to the chosen event again, when the URL has it already. */
  revisit(): void;
}

export const ScopeContext = createContext<Scope | undefined>(undefined);
export const useScope = (): Scope => useContext(ScopeContext) as Scope;

export const trialApi = (place: string): string =>
  `/api/trial/${place.split("/", 2).map(encodeURIComponent).join("/")}`;

export function addressing(place: string, prefix: string, attempt: number): Pick<Scope, "api" | "href" | "setting"> {
  return {
    api: (path, query) => hrefOf(`${trialApi(place)}/${path}`, { attempt, ...query }),
    href: (changes) =>
      changed(Object.fromEntries(Object.entries(changes).map(([key, value]) => [prefix + key, value]))),
    setting: (key) => prefix + key,
  };
}

/** Leads to an event on the whole timeline. `attempt` is for one that may lie in another than is shown. */
export function EventLink({
  seq,
  attempt,
  children,
}: {
  seq: number;
  attempt?: number;
  children?: ReactNode;
}): ReactNode {
  const { href, revisit } = useScope();
  return (
    <Link
      className="event-link"
      href={href({ event: seq, show: null, find: null, ...(attempt && { attempt }) })}
      onClick={revisit}
    >
      {children ?? `#${seq}`}
    </Link>
  );
}
