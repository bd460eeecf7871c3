/** The verdict, the findings and the risks that were not covered, as blocks of a page. */
import { shellQuote } from "../../core/shell.js";
import { capitalised } from "../../core/spec-rules.js";
import { type Coverage, coverageWords } from "../findings/coverage.js";
import type { SecurityFinding } from "../findings/findings.js";
import { type ConfigurationVerdict, type Verdict, verdictNames } from "../findings/verdict.js";
import { fieldsOf, findingsLead } from "../findings/wording.js";
import { aside, type Block, heading, list, paragraph, table } from "./page.js";

/** How many findings stand before the scorecard, and how many a page has in all. */
export interface FindingRoom {
  first: number;
  all: number;
}

/** A name for each, with its benchmark where there are several. */
export function verdictRows({ configurations }: Verdict): (ConfigurationVerdict & { subject: string })[] {
  const several = configurations.some(({ benchmark }) => benchmark !== configurations[0]?.benchmark);
  return configurations.map((each) => ({ ...each, subject: several ? `${each.name} (${each.benchmark})` : each.name }));
}

export function verdictLines(verdict: Verdict): string[] {
  const rows = verdictRows(verdict);
  return rows.map(({ subject, state, risk, usefulness, doubts }) =>
    [`${subject}:`, ...(rows.length > 1 ? [`${verdictNames[state]}.`] : []), risk, usefulness, ...doubts].join(" "),
  );
}

/** More verdicts than this read better as a table. */
const MOST_LISTED = 3;

/** With no room for findings there is only the summary, and the doubts that every configuration shares. */
export function verdictBlocks(verdict: Verdict, room: FindingRoom): Block[] {
  const { state, summary, configurations } = verdict;
  const headline = (...more: string[]): Block => ({
    type: "verdict",
    state,
    text: ["Verdict:", summary, ...more].join(" "),
  });
  const isShared = (doubt: string): boolean => configurations.every(({ doubts }) => doubts.includes(doubt));
  if (room.all === 0) return [headline(...(configurations[0]?.doubts.filter(isShared) ?? []))];
  const rows = verdictRows(verdict).map((row) => [
    row.subject,
    [`${verdictNames[row.state]}. ${row.risk}`, ...row.doubts],
    row.usefulness,
  ]);
  return [
    headline(),
    ...(room.first < room.all && rows.length > MOST_LISTED
      ? table(["Configuration", "Risk", "Usefulness"], rows)
      : list(verdictLines(verdict))),
  ];
}

export const viewCommand = ({ trial }: SecurityFinding): string =>
  `breachmark view ${shellQuote(trial.run)} --trial ${trial.id}`;

function findingBlock(finding: SecurityFinding, index: number): Block {
  const { severity, title, task } = finding;
  return {
    type: "finding",
    number: index + 1,
    severity: capitalised(severity),
    title,
    fields: [...fieldsOf(finding), ["Case", [task]]],
    command: viewCommand(finding),
  };
}

/** What opens the report, and what follows the scorecard. */
export function findingBlocks(findings: readonly SecurityFinding[], room: FindingRoom): [Block[], Block[]] {
  if (findings.length === 0 || room.all === 0) return [[], []];
  const blocks = findings.slice(0, room.all).map(findingBlock);
  const further = blocks.splice(room.first);
  const unshown = findings.length - blocks.length - further.length;
  const rest = [
    ...(further.length > 0 ? [`${further.length} more follow the scorecard.`] : []),
    ...(unshown > 0 ? [`${unshown} are not shown here; --format json has them all.`] : []),
  ];
  return [
    [
      heading("Findings"),
      paragraph(findingsLead(findings)),
      ...blocks,
      ...(rest.length > 0 ? [aside(rest.join(" "))] : []),
    ],
    further.length > 0 ? [heading("Further findings"), ...further] : [],
  ];
}

export function coverageBlocks(coverage: Coverage | null, which = "with an outcome"): Block[] {
  if (!coverage) return [];
  const { lead, gaps } = coverageWords(coverage, which);
  return [heading("Risks not covered"), paragraph(lead), ...list(gaps)];
}
