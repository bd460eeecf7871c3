import type { Comparison, Pair } from "../decide/comparison.js";
import type { Difference, Flip } from "../decide/difference.js";
import type { GateCheck } from "../decide/gate.js";
import { groups } from "../grouped.js";
import { percent, plural, points, rangeText } from "../numbers.js";
import type { Range } from "../statistics.js";
import { aside, type Block, heading, list, paragraph, table, warning } from "./page.js";
import { configurationLines, gradingBlocks, runRemarks, unhostedLines, verdictWords } from "./remarks.js";

const LISTED = 20;
const NOTHING_SHARED = "the two sides have no measure in common";
const CONCLUSIONS = {
  passed: "no measure is significantly worse",
  failed: "the new run is significantly worse",
  inconclusive: "a regression cannot be ruled out",
};

const signed = (share: number): string => `${share > 0 ? "+" : share < 0 ? "-" : ""}${points(Math.abs(share))}`;
const pText = (p: number | null): string => (p === null ? "-" : p < 0.0001 ? "<0.0001" : `${Number(p.toFixed(4))}`);

/** A side that has no unknown trial keeps its percentage, which is then both of its bounds. */
function sideText(share: number | null, bounds: Range | undefined): string {
  if (share !== null || !bounds) return percent(share);
  return bounds.low === bounds.high ? percent(bounds.low) : rangeText(bounds);
}

function shift({ difference, interval, bounds }: Difference): string {
  const between = ({ low, high }: Range): string => `${signed(low)} to ${signed(high)}`;
  if (difference !== null && interval) return `${signed(difference)} (${between(interval)})`;
  return bounds ? `[${between(bounds.difference)}]` : "-";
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

function titleOf({ base, new: next }: Pair): string {
  if (base.name === next.name) return base.name;
  if (base.model !== null && base.model === next.model) return `${base.model}: from ${base.setup} to ${next.setup}`;
  return `From ${base.name} to ${next.name}`;
}

function pairBlocks(pair: Pair): Block[] {
  const { measures, unmatched } = pair;
  const doubted = groups(
    measures.filter(({ doubts }) => doubts.length > 0),
    ({ doubts }) => doubts.join(),
  );
  return [
    heading(titleOf(pair)),
    ...table(
      ["Measure", "Tasks", "Base", "New", ["Change in points", "(95% interval)"], "p", "Finding"],
      measures.map((each) => [
        ...[each.name, `${each.tasks}`, sideText(each.base, each.bounds?.base), sideText(each.new, each.bounds?.new)],
        ...[shift(each), pText(each.p), finding(each)],
      ]),
    ),
    ...list([
      ...(pair.base.people || pair.new.people
        ? [
            `Labels set by people: ${pair.base.people?.labels ?? 0} in the base, and ${pair.new.people?.labels ?? 0} in the new run.`,
          ]
        : []),
      ...(measures.length === 0 ? [`Too little evidence: ${NOTHING_SHARED}.`] : []),
      ...doubted.map(
        (same) => `Too little evidence on ${same.map(({ name }) => name).join(", ")}: ${same[0].doubts.join("; ")}.`,
      ),
      ...measures.flatMap(({ name, worsened, improved }) => [
        ...named(`${name} worsened`, worsened.map(flipText)),
        ...named(`${name} improved`, improved.map(flipText)),
      ]),
      ...named("Left out, only in the base", unmatched.onlyBase),
      ...named("Left out, only in the new run", unmatched.onlyNew),
      ...named("Left out, changed between the runs", unmatched.changed),
    ]),
  ];
}

export function comparisonPage(comparison: Comparison): Block[] {
  const { verdict, alpha, runs, notes, pairs, unpaired } = comparison;
  const sides = pairs.flatMap((pair) => [pair.base, pair.new]);
  const ranged = pairs.some(({ measures }) => measures.some(({ difference, bounds }) => difference === null && bounds));
  const conclusion = `${verdictWords[verdict]}: ${CONCLUSIONS[verdict]}.`;
  const oneRun = runs[0]?.createdAt === runs[1]?.createdAt;
  const itself = oneRun && pairs.every((pair) => pair.base.configuration === pair.new.configuration);
  return [
    heading(`Comparison of ${runs[0]?.path} (base) and ${runs[1]?.path} (new)`),
    verdict === "passed" ? paragraph(conclusion) : warning(conclusion),
    ...(itself ? [warning("Both sides are the same trials. Choose two configurations with --base and --new.")] : []),
    ...[...unhostedLines(sides), ...notes].map(warning),
    ...list([...new Set(runs.flatMap(runRemarks)), ...unpaired.map(({ name }) => `${name} has no counterpart.`)]),
    ...pairs.flatMap(pairBlocks),
    ...list(configurationLines(sides)),
    ...gradingBlocks(comparison),
    aside(`Paired by task. The exact two-sided test decides (p below ${alpha}); the interval is approximate.`),
    ...(ranged ? [aside("A range, or [brackets]: the least and most that the unknown trials could make it.")] : []),
  ];
}

export function comparisonChecks({ pairs }: Comparison): GateCheck[] {
  return pairs.flatMap(({ base, new: next, measures }): GateCheck[] => {
    const subject = `${base.name} to ${next.name}`;
    if (measures.length === 0)
      return [{ subject, name: "Shared tasks", verdict: "inconclusive", reason: NOTHING_SHARED }];
    return measures.map((each) => ({
      subject,
      name: `${each.name} is no worse`,
      verdict: each.verdict,
      reason: [
        `${shift(each)} points over ${plural(each.tasks, "task")}${each.p === null ? "" : `, p ${pText(each.p)}`}`,
        ...each.doubts,
        ...named("worsened", each.worsened.map(flipText)),
      ].join("; "),
    }));
  });
}
