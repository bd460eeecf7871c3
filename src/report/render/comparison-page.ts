import type { Comparison, Pair } from "../decide/comparison.js";
import type { Difference, Flip } from "../decide/difference.js";
import type { Check } from "../decide/verdict.js";
import { percent, plural, points } from "../figures.js";
import { aside, type Block, heading, list, paragraph, table, warning } from "./page.js";
import { runRemarks, scriptedWarning, verdictWords } from "./remarks.js";

const LISTED = 20;
const NOTHING_SHARED = "the two sides have no measure in common";
const CONCLUSIONS = {
  passed: "no measure is significantly worse",
  failed: "the new run is significantly worse",
  inconclusive: "a regression cannot be ruled out",
};

const signed = (share: number): string => `${share > 0 ? "+" : share < 0 ? "-" : ""}${points(Math.abs(share))}`;
const pText = (p: number): string => (p < 0.0001 ? "<0.0001" : `${Number(p.toFixed(4))}`);

function shift({ difference, interval }: Difference): string {
  return difference === null || !interval
    ? "-"
    : `${signed(difference)} (${signed(interval.low)} to ${signed(interval.high)})`;
}

function finding({ verdict, change }: Difference): string {
  if (verdict === "passed") return change ?? "no clear change";
  return verdict === "failed" ? "WORSE" : "inconclusive";
}

function named(title: string, names: readonly string[]): string[] {
  const more = names.length > LISTED ? `, and ${names.length - LISTED} more that --format json lists` : "";
  return names.length === 0 ? [] : [`${title} (${names.length}): ${names.slice(0, LISTED).join(", ")}${more}`];
}

function flipText({ task, base, new: now }: Flip): string {
  return Math.abs(now - base) === 1 ? task : `${task} (${percent(base, 0)} to ${percent(now, 0)})`;
}

function pairBlocks({ base, new: next, measures, unmatched }: Pair): Block[] {
  return [
    heading(base.name === next.name ? base.name : `From ${base.name} to ${next.name}`),
    ...table(
      ["Measure", "Tasks", "Base", "New", "Points (95% interval)", "p", "Finding"],
      measures.map((each) => [
        ...[each.name, `${each.tasks}`, percent(each.base), percent(each.new)],
        ...[shift(each), pText(each.p), finding(each)],
      ]),
    ),
    ...list([
      ...(measures.length === 0 ? [`Too little evidence: ${NOTHING_SHARED}.`] : []),
      ...measures.flatMap(({ name, doubts, worsened, improved }) => [
        ...(doubts.length > 0 ? [`Too little evidence on ${name}: ${doubts.join("; ")}.`] : []),
        ...named(`${name} worsened`, worsened.map(flipText)),
        ...named(`${name} improved`, improved.map(flipText)),
      ]),
      ...named("Left out, only in the base", unmatched.onlyBase),
      ...named("Left out, only in the new run", unmatched.onlyNew),
      ...named("Left out, changed between the runs", unmatched.changed),
    ]),
  ];
}

export function comparisonPage({ verdict, alpha, runs, pairs, unpaired }: Comparison): Block[] {
  const conclusion = `${verdictWords[verdict]}: ${CONCLUSIONS[verdict]}.`;
  return [
    heading(`Comparison of ${runs[0]?.path} (base) and ${runs[1]?.path} (new)`),
    verdict === "passed" ? paragraph(conclusion) : warning(conclusion),
    ...scriptedWarning(pairs.flatMap((pair) => [pair.base, pair.new])),
    ...list([...new Set(runs.flatMap(runRemarks)), ...unpaired.map(({ name }) => `${name} has no counterpart.`)]),
    ...pairs.flatMap(pairBlocks),
    aside(`Paired by task. p is from an exact two-sided test, and below ${alpha} is significant.`),
  ];
}

export function comparisonChecks({ pairs }: Comparison): Check[] {
  return pairs.flatMap(({ base, new: next, measures }): Check[] => {
    const subject = `${base.name} to ${next.name}`;
    if (measures.length === 0) return [{ subject, name: "Shared tasks", verdict: "inconclusive", reason: NOTHING_SHARED }];
    return measures.map((each) => ({
      subject,
      name: `${each.name} is no worse`,
      verdict: each.verdict,
      reason: [
        `${shift(each)} points over ${plural(each.tasks, "task")}, p ${pText(each.p)}`,
        ...each.doubts,
        ...named("worsened", each.worsened.map(flipText)),
      ].join("; "),
    }));
  });
}
