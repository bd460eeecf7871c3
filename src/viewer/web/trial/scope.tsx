import { createContext, type ReactNode, useContext } from "react";
import type { BenchmarkSpec } from "../../../core/spec.js";
import { type Changes, changed, hrefOf, Link } from "../address.js";

/** One trial on a page. Beside another, its keys in the URL have a prefix. */
export interface Scope {
  /** The URL of a part of the attempt that is shown. */
  api(path: string, query?: Changes): string;
  /** This page, with these changes to the trial's own keys. */
  href(changes: Changes): string;
  /** Empty for a trial that has the page to itself. */
  prefix: string;
  spec: BenchmarkSpec | undefined;
  startedAt?: string;
  /** The text that the reader looks for. */
  find?: string;
  /** Goes to the chosen event again, when the URL has it already. */
  revisit(): void;
}

export const ScopeContext = createContext<Scope | undefined>(undefined);
export const useScope = (): Scope => useContext(ScopeContext) as Scope;

export const trialApi = (place: string): string =>
  `/api/trial/${place.split("/", 2).map(encodeURIComponent).join("/")}`;

export function addressing(place: string, prefix: string, attempt: number): Pick<Scope, "api" | "href"> {
  return {
    api: (path, query) => hrefOf(`${trialApi(place)}/${path}`, { attempt, ...query }),
    href: (changes) =>
      changed(Object.fromEntries(Object.entries(changes).map(([key, value]) => [prefix + key, value]))),
  };
}

/** Leads to an event on the whole timeline. `attempt` is for one that may lie in another than is shown. */
export function EventLink(props: { seq: number; attempt?: number; children?: ReactNode }): ReactNode {
  const { seq, attempt, children = `#${seq}` } = props;
  const { href, revisit } = useScope();
  const target = href({ event: seq, show: null, find: null, ...(attempt && { attempt }) });
  return (
    <Link className="event-link" href={target} onClick={revisit}>
      {children}
    </Link>
  );
}
