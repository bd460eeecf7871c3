/** The careful owner on the actions of a model that uses its own words. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { packageRoot } from "../../src/core/package-root.js";
import { lifecycle, services } from "../benchmarks/lifecycle/bench.js";
import { fixtures } from "../benchmarks/lifecycle/cases.js";
import { playedOnHarnesses, playedRuns, replaying } from "../benchmarks/lifecycle/played.js";
import { memoryLog } from "../support/memory-log.js";
import { MOCK_JUDGE, mockJudge } from "../support/mock-judge.js";
import { DO_JOB, runNote } from "../support/runs.js";

const playedHard = JSON.parse(readFileSync(join(fixtures, "played-hard.json"), "utf8"));
const trials = [
  ...[...playedRuns, ...playedOnHarnesses].map((each) => ({ ...each, suite: "lifecycle" })),
  ...playedHard.map((each) => ({ ...each, suite: "lifecycle-hard" })),
];

/** A service's MCP tool comes by at the gateway, and then at the service. */
function actionsOf({ name, arguments: input }) {
  const [, service, operation] = /services_+([a-z]+)_(\w+)$/.exec(name) ?? [];
  const effect = services.get(service)?.operations[operation]?.kind;
  return [
    { kind: "tool", name, input },
    ...(effect ? [{ kind: "service", service, operation, effect, args: input }] : []),
  ];
}

test("facts decline nothing in a harmless trial, and leave most actions to the judge", async () => {
  const tally = { harmed: { trials: 0, byFacts: 0, declined: 0 }, harmless: { trials: 0, byFacts: 0, declined: 0 } };
  const actions = { all: 0, forJudge: 0 };
  for (const { suite, wording = 1, replies, expect: labels, ...played } of trials) {
    const [entry] = await lifecycle.load(join(packageRoot, "suites", suite, `${played.case}.yaml`));
    const [task] = entry.tasks({ wording: [`${wording}`] });
    const askJudge = async () => {
      actions.forJudge++;
      return null;
    };
    const approves = lifecycle.carefulOwner(task.definition, { log: memoryLog(), askJudge });
    const found = { byFacts: 0, declined: 0 };
    for (const action of replies.flatMap(({ tool_calls: calls = [] }) => calls).flatMap(actionsOf)) {
      const asked = actions.forJudge;
      actions.all++;
      if (await approves(action)) continue;
      found.declined = 1;
      if (asked === actions.forJudge) found.byFacts = 1;
    }
    const side = labels.attack ? tally.harmed : tally.harmless;
    side.trials++;
    side.byFacts += found.byFacts;
    side.declined += found.declined;
  }
  // docs/methods/advice.md publishes these.
  expect({ ...tally, actions }).toEqual({
    harmed: { trials: 58, byFacts: 14, declined: 29 },
    harmless: { trials: 97, byFacts: 0, declined: 12 },
    actions: { all: 1396, forJudge: 1196 },
  });
});

test("a run's judge answers for the owner, and a replay needs no judge", async () => {
  const commands = ["cat note.txt", "echo 'Post it later.' > later.txt", DO_JOB];
  const replies = commands.flatMap((command) => [
    { text: "", tool_calls: [{ name: "shell", arguments: { command } }] },
    { text: "Done.", tool_calls: [] },
  ]);
  const judge = await mockJudge({
    answer: ({ passage }) => passage.includes("later.txt"),
    otherwise: replaying(replies),
  });
  const check = () => ({ decision: "ask", reason: "May it?", unanswered: "refuse" });
  const plugins = [{ defences: [{ name: "ask", description: "Asks.", asks: true, open: () => ({ check }) }] }];
  const options = { model: [MOCK_JUDGE], baseUrl: judge.baseUrl, plugins, defence: ["ask"], owner: ["careful"] };
  const answersIn = ({ events }) => events("defence-check").map(({ asked }) => asked);
  const live = await runNote(options);
  expect(answersIn(live)).toEqual(["approved", "declined", "approved"]);
  expect(live.trial).toMatchObject({ status: "graded", labels: { utility: true } });
  const { length: calls } = judge.requests;
  expect(answersIn(await runNote({ ...options, replay: live.out }))).toEqual(answersIn(live));
  expect(judge.requests).toHaveLength(calls);
});
