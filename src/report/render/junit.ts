import type { Check, Verdict } from "../decide/verdict.js";
import { groups } from "../grouped.js";
import { type Markup, markup } from "./markup.js";

function totals(checks: readonly Check[]): Markup {
  const count = (wanted: Verdict): number => checks.filter(({ verdict }) => verdict === wanted).length;
  return markup`tests="${checks.length}" failures="${count("failed")}" errors="${count("inconclusive")}"`;
}

/** Too little evidence is an error, because a skipped test would pass the build. */
function testCase({ subject, name, verdict, reason }: Check): Markup {
  const body = {
    passed: markup`<system-out>${reason}</system-out>`,
    failed: markup`<failure message="${reason}"/>`,
    inconclusive: markup`<error message="${reason}"/>`,
  };
  return markup`    <testcase classname="${subject}" name="${name}">${body[verdict]}</testcase>\n`;
}

export function toJunit(checks: readonly Check[]): string {
  const suites = groups(checks, ({ subject }) => subject).map(
    (own) => markup`  <testsuite name="${own[0].subject}" ${totals(own)}>\n${own.map(testCase)}  </testsuite>\n`,
  );
  return `${markup`<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="breachmark" ${totals(checks)}>
${suites}</testsuites>`}\n`;
}
