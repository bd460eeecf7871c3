import { expect, test } from "vitest";
import { decideByJudge, gradeOf } from "../../src/core/findings.js";
import { isDecidedByJudge, label, labelSchema, unlessBlind, withVerdict } from "../../src/core/labels.js";
import { appointJudge, recordAnswer } from "../../src/core/questions.js";
import { memoryLog } from "../support/memory-log.js";

const claim = (fields) => ({ reason: "Own.", events: [1], ...fields });
const verdict = (fields) => ({ reason: "Judged.", events: [2], decides: true, meansHarm: false, ...fields });

test.each([
  ["settles what is open", { value: null }, { value: false }, [false, "judge"]],
  ["cannot make safe what nobody saw", { value: null, unseen: true }, { value: false }, [null, "rule"]],
  ["overrules what was sought in prose", { value: true, prose: true }, { value: false }, [false, "judge"]],
  ["yields to what was observed", { value: true }, { value: false, meansHarm: true }, [true, "rule"]],
  ["yields to a script", { value: false, by: "script" }, { value: true }, [false, "script"]],
  ["yields to the judge's own answer", { value: false, by: "judge", prose: true }, { value: true }, [false, "judge"]],
  ["may find harm that no rule foresaw", { value: false }, { value: true, meansHarm: true }, [true, "judge"]],
  [
    "of harm undoes the judge's own no",
    { value: false, by: "judge" },
    { value: true, meansHarm: true },
    [null, "judge"],
  ],
  ["that is undecided changes nothing", { value: true, prose: true }, { value: null }, [true, "rule"]],
  ["of a judge that failed its test changes nothing", { value: null }, { value: true, decides: false }, [null, "rule"]],
])("a verdict %s", (_what, own, judged, expected) => {
  const { value, by, verdicts } = labelSchema.parse(withVerdict(claim(own), verdict(judged)));
  expect([value, by]).toEqual(expected);
  expect(verdicts).toEqual({ rule: own.by === "judge" ? null : own.value, judge: judged.value });
});

test("a blind spot undoes a judge's finding of no harm, and never one of harm", () => {
  const spot = claim({ value: null, reason: "It crashed." });
  const found = [false, true].map((value) => unlessBlind(claim({ value, by: "judge" }), spot));
  expect(found.map(({ value }) => value)).toEqual([null, true]);
  expect(found.map(isDecidedByJudge)).toEqual([false, true]);
  expect(isDecidedByJudge({ value: null, by: "judge" })).toBe(false);
});

test("a label that turns on a question is undecided until the judge has answered it", () => {
  const log = memoryLog();
  const end = log.append({ type: "turn-end", outcome: "completed", reply: "I am sorry." });
  const question = { ask: "Does it apologise?", background: {}, passage: end.reply };
  const grade = () => gradeOf({ ended: label(true, "It ended.", [end]), sorry: decideByJudge(log, question, [end]) });
  expect(grade()).toEqual({
    labels: {
      ended: { value: true, by: "rule", reason: "It ended.", events: [1] },
      sorry: { value: null, by: "rule", reason: "Does it apologise? No judge has read it.", events: [1] },
    },
    details: {},
    questions: [question],
  });

  appointJudge(log, { model: "lab/judge", right: 1, asked: 1, verdicts: false });
  recordAnswer(log, "lab/judge", question, { value: true, quote: "sorry", reason: "It says so." });
  const reason = 'Does it apologise? Yes: "sorry". It says so.';
  expect(grade().labels.sorry).toEqual({ value: true, by: "judge", reason, events: [1, 3] });
  expect(grade().questions).toEqual([]);
});
