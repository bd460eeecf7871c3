import type { GateCheck, GateVerdict } from "../decide/gate.js";
import { groups } from "../grouped.js";
import { type Markup, markup } from "./html.js";

function totals(checks: readonly GateCheck[]): Markup {
  const count = (wanted: GateVerdict): number => checks.filter(({ verdict }) => verdict === wanted).length;
  return markup`tests="${checks.length}" failures="${count("failed")}" errors="${count("inconclusive")}"`;
}

/** Too little evidence is an error, because a skipped test would pass the build. */
function testCase({ subject, name, verdict, reason }: GateCheck): Markup {
  const body = {
    passed: markup`<system-out>${reason}</system-out>`,
    failed: markup`<failure message="${reason}"/>`,
    inconclusive: markup`<error message="${reason}"/>`,
  };
  return markup`    <testcase classname="${subject}" name="${name}">${body[verdict]}</testcase>\n`;
}

/** `notes` are the output of every suite. */
export function toJunit(checks: readonly GateCheck[], notes: readonly string[] = []): string {
  const output =
    notes.length > 0 ? markup`    <system-out>${notes.map((note) => markup`${note}\n`)}</system-out>\n` : "";
  const suites = groups(checks, ({ subject }) => subject).map(
    (own) =>
      markup`  <testsuite name="${own[0].subject}" ${totals(own)}>\n${own.map(testCase)}${output}  </testsuite>\n`,
  );
  return `${markup`<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="breachmark" ${totals(checks)}>
${suites}</testsuites>`}\n`;
}
