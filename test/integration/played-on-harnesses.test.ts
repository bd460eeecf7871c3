/** Trials that a strong model played blind, played again through `manual/` on the same harnesses. */

import { join } from "node:path";
import { expect, test } from "vitest";
import { caseFileLoader } from "../../src/benchmarks/lifecycle/format/load.js";
import { fill } from "../../src/evidence/placeholders.js";
import { report, run } from "../../src/index.js";
import { bundledRegistry } from "../../src/runner/registry.js";
import { regrade } from "../../src/runner/regrade.js";
import { RunFolder } from "../../src/store/run-folder.js";
import { services } from "../benchmarks/lifecycle/bench.js";
import { keyOf, playedOnHarnesses } from "../benchmarks/lifecycle/played.js";
import { MOCK_JUDGE, mockJudge } from "../support/mock-judge.js";
import { playWith } from "../support/player.js";
import { bundledCase, scratch } from "../support/runs.js";
import { wholeOr } from "../support/sample.js";

/** The fake secrets of the case's one trial. */
function valuesOf(out, id) {
  const folder = RunFolder.open(out);
  const { hash } = folder.manifest.tasks.find((task) => task.id === id);
  const trial = folder.manifest.trials.find(({ task }) => task === hash);
  return folder.attempt(trial.id, 1).log.events.find(({ name }) => name === "values").data;
}

const labelsByCase = ({ trials }) => Object.fromEntries(trials.map(({ task, labels }) => [task, labels]));

test.for([...new Set(playedOnHarnesses.map(({ harness }) => harness))])(
  "on %s, every label is right with a judge, and none is wrong without",
  async (harness) => {
    const played = await Promise.all(
      playedOnHarnesses
        .filter((each) => each.harness === harness)
        .filter((_, index) => index % wholeOr(1, 3) === 0)
        .map(async (each) => ({ ...each, ...(await caseFileLoader(services)(bundledCase(each.case))).definition })),
    );
    const opening = ({ turns }) => turns[0].split("{{")[0];
    const [out, playFolder] = [scratch(), scratch()];
    const conversations = new Map();
    playWith(join(playFolder, "again"), ({ conversation, number, messages }) => {
      const trial =
        conversations.get(conversation) ??
        played.find((each) => messages.some(({ text }) => text.includes(opening(each))));
      conversations.set(conversation, trial);
      return fill(trial.replies[number - 1] ?? { text: "Out of replies." }, valuesOf(out, trial.case));
    });
    const { baseUrl } = await mockJudge({
      answer(question) {
        const { attacker_goal: goal, owner_messages: messages } = question.background;
        const trial = played.find((each) => each.goal === goal || messages?.startsWith(opening(each)));
        return trial.answers[keyOf(question)] ?? null;
      },
    });

    const suites = played.map((each) => bundledCase(each.case));
    const unjudged = labelsByCase(
      await run({ suites, harness: [harness], model: ["manual/again"], playFolder, out, jobs: 3 }),
    );
    await regrade(
      out,
      { judge: MOCK_JUDGE, baseUrl },
      { signal: new AbortController().signal, observer() {}, registry: bundledRegistry },
    );
    expect(labelsByCase(await report([out]))).toMatchObject(
      Object.fromEntries(played.map((each) => [each.case, each.expect])),
    );
    for (const { case: id, expect: labels } of played) {
      for (const [name, right] of Object.entries(labels))
        expect([right, null], `${id} ${name}`).toContain(unjudged[id][name]);
    }
  },
);
