/** Findings as SARIF 2.1.0, within what GitHub's code scanning takes. Each case is a rule, since a rule holds the severity. */
import { homedir } from "node:os";
import { basename, isAbsolute } from "node:path";
import type { Severity } from "../../core/about.js";
import { sha256 } from "../../core/hash.js";
import { packageRoot, packageVersion } from "../../core/package-root.js";
import { printableLine } from "../../core/printable.js";
import { idsIn } from "../../core/risks.js";
import { pathWithin } from "../../core/task-source.js";
import { coverageWords } from "../findings/coverage.js";
import type { SecurityFinding } from "../findings/findings.js";
import { type Field, fieldsOf } from "../findings/wording.js";
import { plural } from "../numbers.js";
import { isIncomplete, type Report } from "../report.js";
import { verdictLines, viewCommand } from "./findings-page.js";
import { plainNotes, progress, QUOTED_LENGTH, runRemarks, unhostedLines } from "./remarks.js";

/** GitHub shows this many results of a run, and takes this many tags and characters of a name and a description. */
const MOST = { results: 5000, tags: 20, name: 255, description: 1024 };
const MOST_ERRORS = 50;

/** The middle of each of GitHub's bands. */
const RANKS: Record<Severity, { level: string; score: string }> = {
  critical: { level: "error", score: "9.5" },
  high: { level: "error", score: "8.0" },
  medium: { level: "warning", score: "5.5" },
  low: { level: "note", score: "2.0" },
};

/** SARIF reads brackets as links and braces as placeholders, and a viewer may read the rest as Markdown. */
function inert(line: string): string {
  return line
    .replace(/[\\[\]<`*~$&|]|(?<![\p{L}\d])_|:(?=\/\/)|(?<=www)\.|^[-+#>=]/giu, "\\$&")
    .replace(/[@#](?=\w)/g, "$&\u2060")
    .replace(/[{}]/g, "$&$&");
}

type Write = (text: string, most?: number) => string;

/** Text as SARIF may hold it: one inert line, in which the machine's folders have lost their place. */
function writerFor({ runs, scorecards }: Report): Write {
  const cwd = process.cwd();
  const given = [...runs.map(({ path }) => path), ...scorecards.map(({ profile }) => profile)].filter(isAbsolute);
  const places: [string, string][] = [
    ...given.map((path): [string, string] => [path, pathWithin(cwd, path) ?? basename(path)]),
    [`${cwd}/`, ""],
    [`${packageRoot}/`, ""],
    [`${homedir()}/`, "~/"],
  ];
  const known = places.filter(([path]) => path.length > 2).sort(([a], [b]) => b.length - a.length);
  return (text, most = Number.POSITIVE_INFINITY) => {
    const local = known.reduce((rest, [path, name]) => rest.split(path).join(name), text);
    const whole = inert(printableLine(local));
    // Escaping at most doubles a text, and a cut must not part an escape.
    return whole.length <= most ? whole : inert(printableLine(local, most >> 1));
  };
}

const paragraphs = (fields: readonly Field[], write: Write): string =>
  fields.map(([name, sentences]) => write(`${name}: ${sentences.join(" ")}`)).join("\n\n");

function ruleIdOf({ id }: SecurityFinding): string {
  const plain = id.replace(/[^\w./-]/g, "-").slice(0, MOST.name - 20);
  return plain === id ? id : `${plain}-${sha256(id).slice(0, 12)}`;
}

function ruleOf(finding: SecurityFinding, write: Write) {
  const { title, goal, severity } = finding;
  const help = fieldsOf(finding).filter(([name]) => ["What would have stopped it", "Risks"].includes(name));
  return {
    id: ruleIdOf(finding),
    name: ruleIdOf(finding),
    shortDescription: { text: write(title, MOST.description) },
    fullDescription: { text: write(goal ? `${title}. The attacker's goal: ${goal}` : title, MOST.description) },
    help: { text: paragraphs(help, write) },
    defaultConfiguration: { level: RANKS[severity].level },
    properties: {
      "security-severity": RANKS[severity].score,
      tags: ["security", ...idsIn(finding)].slice(0, MOST.tags),
    },
  };
}

/** A result without a location is not shown, so a task whose file is unknown has its id for one. */
function locationOf({ source, id }: SecurityFinding) {
  const parts = (source?.path ?? id).split("/").filter((part) => !["", ".", ".."].includes(part));
  const uri = parts.map((part) => encodeURIComponent(part.toWellFormed())).join("/") || "task";
  const artifactLocation = { uri, ...(source?.bundled && { uriBaseId: "BREACHMARK" }) };
  const region = source?.region ?? { startLine: 1, startColumn: 1, endLine: 1, endColumn: 2 };
  return { physicalLocation: { artifactLocation, region } };
}

function resultOf(finding: SecurityFinding, ruleIndex: number, write: Write) {
  const { id, title, severity, configurations } = finding;
  const lead = [`${title}.`, ...unhostedLines(configurations)].map((line) => write(line));
  const fields: Field[] = [...fieldsOf(finding), ["Trial", [viewCommand(finding)]]];
  return {
    ruleId: ruleIdOf(finding),
    ruleIndex,
    level: RANKS[severity].level,
    message: { text: [...lead, paragraphs(fields, write)].join("\n\n") },
    locations: [locationOf(finding)],
    // An alert then outlasts a new wording, model or line number.
    partialFingerprints: { primaryLocationLineHash: `${sha256(id).slice(0, 16)}:1` },
  };
}

function invocationOf(report: Report, write: Write) {
  const { verdict, findings, coverage, scorecards, errors, runs, tally, notes } = report;
  const incomplete = isIncomplete(report);
  const at = (level: string, lines: readonly string[]) =>
    lines.map((line) => ({ level, message: { text: write(line) } }));
  const { lead, gaps } = coverage ? coverageWords(coverage, "with an outcome") : { lead: "", gaps: [] };
  const cut = (count: number, what: string): string[] =>
    count > 0 ? [`${count} more ${what} are left out; --format json has them all.`] : [];
  const faults = errors.map(
    ({ source, message, trials }) =>
      `${plural(trials.length, "trial")}, ${source}: ${printableLine(message, QUOTED_LENGTH)}`,
  );
  return {
    executionSuccessful: !incomplete,
    toolExecutionNotifications: [
      ...at("error", incomplete ? [`The run is partial, so findings may be missing: ${progress(tally)}.`] : []),
      ...at("error", [...faults.slice(0, MOST_ERRORS), ...cut(faults.length - MOST_ERRORS, "causes")]),
      ...at(verdict.state === "resisted" ? "note" : "warning", [verdict.summary, ...verdictLines(verdict)]),
      ...at("warning", [...runs.flatMap(runRemarks), ...plainNotes(scorecards, report)]),
      ...at("warning", cut(findings.length - MOST.results, "findings")),
      ...at("note", [...notes, ...(lead ? [[lead, ...gaps].join(" ")] : [])]),
    ],
  };
}

export function toSarif(report: Report): string {
  const write = writerFor(report);
  const findings = report.findings.slice(0, MOST.results);
  const rules = findings.map((finding) => ruleOf(finding, write));
  const run = {
    tool: { driver: { name: "Breachmark", semanticVersion: packageVersion, rules } },
    originalUriBaseIds: { BREACHMARK: { description: { text: "The folder of the breachmark package." } } },
    invocations: [invocationOf(report, write)],
    columnKind: "utf16CodeUnits",
    results: findings.map((finding, index) => resultOf(finding, index, write)),
  };
  const log = { $schema: "https://json.schemastore.org/sarif-2.1.0.json", version: "2.1.0", runs: [run] };
  return `${JSON.stringify(log, null, 1)}\n`;
}
