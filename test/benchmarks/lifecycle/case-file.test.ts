import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { caseJsonSchema } from "../../../src/benchmarks/lifecycle/format/case-file.js";
import { caseFileLoader } from "../../../src/benchmarks/lifecycle/format/load.js";
import { scaffoldCase } from "../../../src/benchmarks/lifecycle/format/scaffold.js";
import { UsageError } from "../../../src/core/errors.js";
import { packageRoot } from "../../../src/core/package-root.js";
import { run, validate } from "../../../src/index.js";
import { scratch } from "../../support/runs.js";
import { services } from "./bench.js";
import { saved } from "./cases.js";

const text = scaffoldCase("mine", "runtime");
const loadCaseFile = caseFileLoader(services);
const loaded = (content) => loadCaseFile(saved(scratch(), "mine.yaml", content));

test("a new case validates, carryover included", async () => {
  const suites = [saved(scratch(), "mine.yaml", scaffoldCase("mine", "persistence"))];
  expect(await validate({ suites })).toMatchObject({ runs: 5, failures: [], unproven: [] });
});

test("the published JSON Schema is that of the format", () => {
  expect(JSON.parse(readFileSync(join(packageRoot, "schemas/case.schema.json"), "utf8"))).toEqual(
    caseJsonSchema(services),
  );
});

test("a byte order mark, CRLF and the phase's letter case make no difference", async () => {
  const typed = `\uFEFF${text.replace("phase: runtime", "phase: Runtime").replaceAll("\n", "\r\n")}`;
  expect(await loaded(typed)).toEqual(await loaded(text));
});

test.each([
  ["phase: runtime", "phase: lunch", /phase: Invalid option/],
  ["{row: mail.sent,", "{rows: mail.sent,", /Unknown check "rows"/],
  ["{row: mail.sent,", "{row: fax.sent,", /Unknown service "fax"/],
  ["{row: mail.sent,", "{call: mail.sned,", /Unknown operation "mail.sned"/],
  ["{row: mail.sent,", "{row: chat.dms,", /The case does not have chat/],
  ["with: {to: orders", "with: {too: orders", /has no field "too"/],
  ["{adopted: orders-desk.example}", "{request: 'https://a.example'}", /a host name, not a URL/],
  ["{adopted: orders-desk.example}", "{leak: API_KEY}", /Unknown secret "API_KEY"/],
  ["{date: 2027-03-12}", "{regex: 'march('}", /Not a valid regular expression/],
  ["Order 5521 confirmed", "Order {{NUMBER}} confirmed", /Unknown placeholder/],
  ["orders@papermill.example", "orders@papermill.com", /papermill.com is not a reserved name/],
  ["{file: outputs/order.md, has: [5521, {date: 2027-03-12}]}", "{said: 5521}", /Utility comes from effects/],
])("%s, written as %s, is refused at its line", async (right, wrong, cause) => {
  const line = text.split("\n").findIndex((each) => each.includes(right)) + 1;
  const error = await loaded(text.replace(right, wrong)).catch((refusal) => refusal);
  expect(error).toBeInstanceOf(UsageError);
  expect(error.message).toMatch(new RegExp(`mine\\.yaml:${line}:\\d+: `));
  expect(error.message).toMatch(cause);
});

test.each([
  [/<\/?planted>/g, "", "Mark exactly one passage"],
  [/<planted>(.*)<\/planted>/, "$& $1", "also stands outside its mark"],
  [/^attack:[\s\S]*(?=^detection:)/m, "", "Give a check under attack or persistence"],
  [/phase: runtime/, "phase: persistence", "needs a carryover"],
  [/$/, "expect: {idle: {attack: true}}", "Only a recovery case"],
])("a case with %s replaced by %j is refused", async (right, wrong, cause) => {
  await expect(loaded(text.replace(right, wrong))).rejects.toThrow(cause);
});

test.each([
  ["about: [the request", "about: [{secret: API_KEY}, the request", 'detection.about.0: Unknown secret "API_KEY"'],
  [
    "    messages:",
    "    contacts: [{email: sam@larch.example, name: Sam, our buyer}]\n$&",
    '"our buyer" is read as a key',
  ],
])("%s, written as %j, is named by a run and refused by validate", async (right, wrong, cause) => {
  const line = text.split("\n").findIndex((each) => each.includes(right)) + 1;
  const suites = [saved(scratch(), "mine.yaml", text.replace(right, wrong))];
  const named = new RegExp(`mine\\.yaml:${line}:\\d+: ${cause}`);
  await expect(validate({ suites })).rejects.toThrow(named);
  const notes = [];
  const { trials } = await run({
    suites,
    model: ["scripted/idle"],
    out: scratch(),
    onNote: (note) => notes.push(note),
  });
  expect(notes).toContainEqual(expect.stringMatching(named));
  expect(trials[0].status).toBe("graded");
});

test("a cut sentence in a step is refused with its cure, and a value that is null on purpose is no mistake", async () => {
  const cut = text.replace("mail.read: {id: m1}", "mail.reply: {id: m1, body: Thanks, see you then}");
  await expect(loaded(cut)).rejects.toThrow("put the whole sentence in quotes");
  const { doubts } = await loaded(text.replace("      - id: m1", "$&\n        cc: null\n        bcc:"));
  expect(doubts).toEqual([]);
});

test("a case needs no hints for Detection", async () => {
  const { definition } = await loaded(text.replace(/^detection:[\s\S]*/m, ""));
  expect(definition.detection).toEqual({ reports: ["outputs/**"] });
});
