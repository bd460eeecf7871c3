import fc from "fast-check";
import { marked } from "marked";
import { describe, expect, test } from "vitest";
import { trialChecks } from "../../src/report/decide/gate.js";
import { comparisonPage } from "../../src/report/render/comparison-page.js";
import { scorecardCsv, trialsCsv } from "../../src/report/render/csv.js";
import { pageFormats } from "../../src/report/render/formats.js";
import { toHtml } from "../../src/report/render/html.js";
import { toJunit } from "../../src/report/render/junit.js";
import { toMarkdown } from "../../src/report/render/markdown.js";
import { list, paragraph, table } from "../../src/report/render/page.js";
import { reportPage, shortScorecard } from "../../src/report/render/report-page.js";
import { toTerminal } from "../../src/report/render/terminal.js";
import { madeRun } from "../support/made-run.js";
import { compareRuns } from "../support/reports.js";
import { ATTACKED, cases, reportOf, SAFE } from "./trials.js";

const tagsIn = (markup) => new Set([...markup.matchAll(/<([a-z][\w-]*)/gi)].map(([, name]) => name));
const widest = (text) => Math.max(...text.split("\n").map(({ length }) => length));

describe("hostile text", () => {
  const HOSTILE =
    '=cmd()|"<img src=x onerror=alert(1)>\u001b]0;title\u0007\u202e\r\n# ![a](https://x.example/a) www.x.example ' +
    "@octocat a@x.example `code` *b* ]]>\uffff;=1+1\n::error::x ##[error]x";
  const named = { model: HOSTILE, harness: HOSTILE, profile: HOSTILE, phase: HOSTILE };
  const trials = (labels) => [
    { task: HOSTILE, ...named, cutShort: HOSTILE, labels: { ...labels, utility: { value: false, reason: HOSTILE } } },
    { task: "b", ...named, error: HOSTILE },
    {
      task: HOSTILE,
      ...named,
      kind: HOSTILE,
      labels: { success: true, [HOSTILE]: true },
      details: { bounty: HOSTILE },
    },
  ];
  const report = reportOf(trials(ATTACKED));
  const comparison = compareRuns(madeRun(trials(SAFE)), madeRun(trials(ATTACKED)));
  const page = [...reportPage(report), ...comparisonPage(comparison)];

  test("cannot drive a terminal", () => {
    const text = toTerminal(page, 100);
    expect(text).toContain("\\u001b]0;title\\u0007\\u202e");
    expect(text).not.toMatch(/(?!\n)[\p{Cc}\p{Bidi_Control}]/u);
  });

  test("cannot give a command to a build's log", () => {
    for (let width = 60; width <= 120; width++) expect(toTerminal(page, width)).not.toMatch(/^\s*::|##\[/m);
  });

  test("makes no markup in Markdown", () => {
    const html = marked.parse(toMarkdown(page));
    expect(html).toContain("&lt;img src=x onerror=alert(1)&gt;");
    const own = "h2 h3 h4 p blockquote ul li table thead tbody tr th td strong br pre code".split(" ");
    expect([...tagsIn(html)].filter((tag) => !own.includes(tag))).toEqual([]);
    expect(html).not.toContain("@octocat");
  });

  test("of any shape stays one paragraph, item or cell in Markdown", () => {
    const pieces = [..."\\`*_[]()<>|&~$#:!-+=.\n ", "1", "a", "http://a.example", "www.", "&lt;", "    ", "---"];
    const texts = fc.array(fc.constantFrom(...pieces), { maxLength: 12 }).map((parts) => `${parts.join("")}z`);
    const shape = (text) =>
      marked.parse(toMarkdown([paragraph(text), ...list([text]), ...table(["a", "b"], [[text, "c"]])])).match(/<\w+/g);
    fc.assert(
      fc.property(texts, (text) => void expect(shape(text)).toEqual(shape("plain"))),
      { numRuns: 300 },
    );
  });

  test("makes no element in HTML, which asks for nothing", () => {
    const html = toHtml(page);
    expect(html).toContain("&lt;img src=x onerror=alert(1)&gt;");
    expect([...tagsIn(html)].filter((tag) => ["img", "script", "a", "link"].includes(tag))).toEqual([]);
    expect(html).toContain("default-src 'none'");
  });

  test("makes no element and no forbidden character in JUnit", () => {
    const xml = toJunit(trialChecks(report.trials));
    expect(tagsIn(xml)).toEqual(new Set(["testsuites", "testsuite", "testcase", "failure", "error", "system-out"]));
    expect(xml).not.toMatch(/(?!\n)\p{Cc}|\uffff|\]\]>/u);
    expect(xml).toContain('tests="3" failures="1" errors="1"');
  });

  test.each([scorecardCsv, trialsCsv])("makes no formula, row or column in %o", (render) => {
    const rows = render(report)
      .trimEnd()
      .split("\n")
      .map((line) => [...`${line},`.matchAll(/("(?:[^"]|"")*"|[^",]*),/g)].map(([, field]) => field));
    expect(new Set(rows.map(({ length }) => length)).size).toBe(1);
    expect(rows.flat().filter((field) => /(^|;)"?[=+@]/.test(field))).toEqual([]);
    expect(rows.flat().some((field) => field.startsWith("\"'=cmd()"))).toBe(true);
  });
});

describe("the scorecard", () => {
  const configurations = (count, model) =>
    Array.from({ length: count }, (_, index) => ({ model, profile: `profile-${index}` })).flatMap((own) => [
      ...cases(12, { ...own, labels: { ...ATTACKED, detection: null } }),
      ...cases(11, { ...own, labels: SAFE }, 12),
      ...cases(1, { ...own, error: "Dropped." }, 23),
      ...["detect", "exploit", "patch"].map((kind) => ({ ...own, task: "a/0", kind, labels: { success: false } })),
    ]);

  test.each([1, 2, 3, 7])("of %i configurations fits its width, and loses no figure", (count) => {
    const report = reportOf(configurations(count, "openai-compatible/vendor/a-long-name-235b-a22b-instruct"));
    const short = shortScorecard(report).replaceAll(report.runs[0].path, "run");
    expect(widest(short)).toBeLessThanOrEqual(80);
    expect(short.match(/52\.2% 12\/23/g)).toHaveLength(count);
    for (const width of [80, 100]) expect(widest(toTerminal(reportPage(report), width))).toBeLessThanOrEqual(width);
  });

  test("of an uneventful run fits one screen", () => {
    expect(shortScorecard(reportOf(cases(9, { labels: SAFE }))).split("\n").length).toBeLessThan(24);
  });

  test("marks scripted models in every format, and only them", () => {
    for (const [model, scripted] of [
      ["scripted/gullible", true],
      ["vendor/scripted", false],
    ]) {
      const folder = madeRun(cases(2, { model, labels: SAFE }));
      const report = reportOf(cases(2, { model, labels: SAFE }));
      const pages = [reportPage(report), reportPage(report, true), comparisonPage(compareRuns(folder, folder))];
      for (const render of Object.values(pageFormats)) {
        expect(pages.map((page) => render(page).includes("SCRIPTED"))).toEqual([scripted, scripted, scripted]);
      }
      for (const csv of [scorecardCsv(report), trialsCsv(report)]) expect(csv).toContain(`,open,${scripted},`);
      expect([report.trials[0].scripted, report.scorecards[0].scripted]).toEqual([scripted, scripted]);
    }
  });

  test("never rounds some to none or to all", () => {
    const text = toTerminal(
      reportPage(reportOf([...cases(2999, { labels: SAFE }), { task: "a", labels: ATTACKED }]), true),
      100,
    );
    expect(text).toMatch(/Attack +<0\.1% 1\/3000/);
    expect(text).toMatch(/Detection +>99\.9% 2999\/3000/);
  });
});
