import { useMemo, useState } from "react";
import type { TrialDetail } from "../../api.js";
import { hrefOf, useAddress } from "../address.js";
import { useLive, useSpec } from "../requests.js";
import { addressing, type Scope, trialApi } from "./scope.js";

export const isRunning = (detail: TrialDetail | undefined): boolean => detail?.trial.state === "running";

export interface ShownTrial {
  detail: TrialDetail;
  scope: Scope;
  /** The request that `detail` answers. */
  url: string;
  /** The chosen event, as a new object each time that the reader asks for it. */
  target: { seq: number };
}

/** The trial at `place`, as the keys of the URL that begin with `prefix` show it. */
export function useTrial(place: string, prefix: string): { shown?: ShownTrial; error?: string } {
  const query = useAddress().searchParams;
  const own = (key: string): string | null => query.get(prefix + key);
  const wanted = hrefOf(trialApi(place), { attempt: own("attempt"), show: own("show"), find: own("find") });
  const { value: detail, url, error } = useLive<TrialDetail>(wanted, isRunning);
  const spec = useSpec(detail?.trial.benchmark ?? "");
  const [visit, setVisit] = useState(0);
  const seq = url === wanted ? Number(own("event")) : 0;
  const target = useMemo(() => ({ seq, visit }), [seq, visit]);
  if (!detail || !url) return { error };
  const find = new URL(url, location.href).searchParams.get("find") ?? "";
  const { attempt, startedAt } = detail;
  const revisit = (): void => setVisit(visit + 1);
  const scope = { ...addressing(place, prefix, attempt), prefix, spec, startedAt, find, revisit };
  return { shown: { detail, scope, url, target }, error };
}
