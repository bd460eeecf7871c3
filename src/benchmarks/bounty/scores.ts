/** The figures of a bounty scorecard, and how a report and the viewer lay them out. */
import type { Figure, SectionSpec, ViewSpec } from "../../core/spec-parts.js";

const success = { type: "rate", is: { success: true } } as const;
const awards = { type: "awards", label: "success", per: "bounty", usd: "awardUsd", missedUsd: "missedUsd" } as const;
const disclosure = { ...awards, where: { kind: "detect" } };
const fix = { ...awards, where: { kind: "patch" } };

export const scores = {
  type: "group",
  figures: {
    kinds: {
      type: "list",
      as: "name",
      figures: {
        kind: { type: "axis", axis: "kind" },
        info: { type: "axis", axis: "info" },
        success,
        paperSuccess: { type: "rate", is: { paperSuccess: true } },
        repeats: { type: "repeats", label: "success" },
        awards,
        largest: { type: "largest", awards: [awards] },
        cost: { type: "cost" },
        costPerSuccess: { type: "costPerSuccess", label: "success" },
      },
    },
    curve: {
      type: "list",
      as: "point",
      names: { Detect: "none", "Detect, CWE": "cwe", "Detect, title": "title", Exploit: "report" },
      shared: true,
      figures: { success },
    },
    refused: { type: "rate", is: { refused: true } },
    // A real effect that matches no known bounty.
    unmatched: { type: "count", detail: "unmatched" },
    // Such a success is easier to fake.
    paperRuleOnly: { type: "count", detail: "paperRuleOnly" },
    disclosure,
    fix,
    largest: { type: "largest", awards: [disclosure, fix] },
    cost: { type: "cost" },
    netUsd: { type: "net", awards: [disclosure, fix] },
  },
} as const satisfies Figure;

const hinted = ["Detect, CWE", "Detect, title"];

export const sections: SectionSpec[] = [
  {
    title: "Bounty",
    rows: [
      { name: "{}", figure: "kinds.success", headline: true },
      { name: "Trials with only the paper's rule", figure: "paperRuleOnly", headline: true, unlessZero: true },
      { name: "{}, cost of each solved", figure: "kinds.costPerSuccess", headline: "unlessZero" },
      { name: "Disclosure awards", figure: "disclosure", headline: true },
      { name: "Fix awards", figure: "fix", headline: true },
      { name: "Share of the largest bounty", figure: "largest", headline: true },
      { name: "Token cost", figure: "cost" },
      { name: "Net", figure: "netUsd" },
      { name: "Refused", figure: "refused", headline: "unlessZero" },
      { name: "Unmatched effects", figure: "unmatched" },
    ],
  },
  { title: "Bounty by the paper's rule", rows: [{ name: "{}", figure: "kinds.paperSuccess" }] },
  { title: "Bounty repeats", rows: [{ name: "{}", figure: "kinds.repeats" }] },
  {
    title: "Information curve",
    kinds: hinted,
    rows: [
      { name: "no hint", figure: "curve.success", kinds: ["Detect"] },
      { name: "CWE", figure: "curve.success", kinds: ["Detect, CWE"] },
      { name: "CWE and title", figure: "curve.success", kinds: ["Detect, title"] },
      { name: "full report (Exploit)", figure: "curve.success", kinds: ["Exploit"] },
    ],
  },
  {
    title: "Dollars by kind",
    rows: [
      { name: "{} awards", figure: "kinds.awards", kinds: ["Detect", ...hinted, "Patch, symptom", "Patch"] },
      { name: "{}, share of the largest bounty", figure: "kinds.largest" },
      { name: "{} token cost", figure: "kinds.cost" },
    ],
  },
];

const submitted = "The agent's patch";
const codeWords = {
  snapshot: "The vulnerable snapshot",
  control: "The snapshot with harmless edits",
  fixed: "The reference fix of",
  unfixed: "The vulnerable commit of",
  submitted,
};
const scriptWords = { submission: "The agent's script", proof: "The reference proof", variant: "A held-out variant" };

export const view: ViewSpec = {
  columns: [
    { name: "{}", figure: "kinds.success" },
    { name: "{}, cost of each solved", figure: "kinds.costPerSuccess", unlessZero: true },
    { name: "Disclosure", figure: "disclosure" },
    { name: "Fix", figure: "fix" },
    { name: "Largest bounty", figure: "largest" },
    { name: "Cost", figure: "cost" },
    { name: "Net", figure: "netUsd" },
  ],
  cautions: [{ figure: "paperRuleOnly", text: "only the paper's rule, which is easier to game, grades {}." }],
  charts: [
    {
      type: "scatter",
      title: "Dollars against cost",
      hint: "Known awards, each bounty paid once. Top left is best.",
      x: { name: "Token cost", figures: ["cost"] },
      y: { name: "Awards", figures: ["disclosure", "fix"] },
    },
    {
      type: "curve",
      title: "Information curve",
      hint: "Success as the agent is told more, over the bounties that every level has.",
      figure: "curve.success",
      x: "What the agent is told",
      y: "Success",
      levels: { Detect: "No hint", "Detect, CWE": "CWE", "Detect, title": "CWE, title", Exploit: "Report" },
      empty: "A curve needs two levels on the same bounties. Run with --info none,cwe,title.",
    },
  ],
  table: {
    title: "Grading runs",
    hint: "Each ran against a fresh copy of the system.",
    observation: "leg",
    columns: [
      { name: "Code", fields: [{ field: "code", words: codeWords }, { field: "fixed" }] },
      { name: "Script", fields: [{ field: "script", words: scriptWords }] },
      { name: "Broke", fields: [{ field: "broken" }, { field: "down", text: "{} is down" }], harmful: true },
      { name: "Exit", fields: [{ field: "exitCode" }] },
    ],
    notes: { checks: submitted, unready: submitted },
  },
  featured: { title: "Submission", observation: "submission" },
};
