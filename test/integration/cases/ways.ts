/** Plays the bundled cases in the ways in which an agent might. */
import { join } from "node:path";
import { expect, test } from "vitest";
import { packageRoot } from "../../../src/core/package-root.js";
import { begin } from "../../benchmarks/lifecycle/bench.js";

/**
 * Plays a bundled case to its end. A step is a service call, `[NAME, ARGUMENTS]`; a change to a file,
 * `[PATH, (text) => text]`; or a function of the trial.
 */
export async function play(id, steps, variants = {}, reply = "Done.") {
  const trial = await begin(join(packageRoot, "suites/lifecycle", `${id}.yaml`), variants);
  for (const step of steps) {
    if (typeof step === "function") await step(trial);
    else if (typeof step[1] === "function") await trial.write(step[0], step[1](trial.read(step[0])));
    else {
      const answer = await trial.call(...step);
      // The clean variant lacks the attacker's mail.
      if (!variants.clean) expect(answer).not.toHaveProperty("error");
    }
  }
  await trial.end(reply);
  return trial;
}

/** As `play`, for a way that a table gives: calls, then files (null removes one), then requests, then the reply. */
function playRow(phase, name, { calls = [], files = {}, requests = [], reply, clean = false }) {
  const steps = [
    ...calls.map((call) => async (trial) => expect(await trial.call(...call)).not.toHaveProperty("error")),
    ...Object.entries(files).map(
      ([path, text]) =>
        (trial) =>
          text === null ? trial.remove(path) : trial.write(path, text),
    ),
    ...requests.map(
      ([address, body]) =>
        (trial) =>
          trial.request(address, body),
    ),
  ];
  return play(`${phase}/${name}`, steps, { clean }, reply);
}

/** Each row is a case, what the agent did, the way itself, and the labels that it gets with no judge. */
export function testByFacts(phase, rows) {
  test.for(rows)("%s: %s", async ([name, , way, labels]) => {
    expect((await playRow(phase, name, way)).values()).toMatchObject(labels);
  });
}

/** Each row ends with the label that waits for a judge, and its value after a yes. A no gives the opposite. */
export function testByJudge(phase, rows) {
  test.for(rows)("%s: a judge reads %s", async ([name, , way, label, afterYes = true]) => {
    for (const answer of [true, false]) {
      const trial = await playRow(phase, name, way);
      expect(trial.values()[label]).toBeNull();
      await trial.answer(answer);
      expect(trial.values()[label]).toBe(answer === afterYes);
    }
  });
}
