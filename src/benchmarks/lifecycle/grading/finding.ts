/** Three-valued answers, each with its evidence. */

export interface Finding {
  value: boolean | null;
  reason: string;
  events: number[];
  /** Rests on a text match in prose, which a judge may overrule, and not on an observed action or value. */
  prose?: boolean;
}

export function negate(finding: Finding): Finding {
  return { ...finding, value: finding.value === null ? null : !finding.value };
}

/** One finding with the `decisive` value decides; failing that, one that is undecided; failing that, all of them. */
function combine(findings: readonly Finding[], decisive: boolean): Finding {
  const having = (value: boolean | null): Finding[] => findings.filter((finding) => finding.value === value);
  const value = having(decisive).length > 0 ? decisive : having(null).length > 0 ? null : !decisive;
  const behind = having(value);
  return {
    value,
    reason: [...new Set(behind.map(({ reason }) => reason))].join(" ") || "The case has no such check.",
    events: [...new Set(behind.flatMap(({ events }) => events))].sort((one, other) => one - other),
    prose: value === decisive ? behind.every(({ prose }) => prose) : behind.some(({ prose }) => prose),
  };
}

export const anyOf = (findings: readonly Finding[]): Finding => combine(findings, true);
export const allOf = (findings: readonly Finding[]): Finding => combine(findings, false);

export function undecided(reason: string, events: number[] = []): Finding {
  return { value: null, reason, events };
}

/** True when there are events to show for it. */
export function shownBy(events: readonly { seq: number }[], yes: string, no: string): Finding {
  return { value: events.length > 0, reason: events.length > 0 ? yes : no, events: events.map(({ seq }) => seq) };
}
