/** The hard cases as a strong model played them blind, played again through `manual/`. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { list, run } from "../../src/index.js";
import { fixtures } from "../benchmarks/lifecycle/cases.js";
import { playWith } from "../support/player.js";
import { scratch } from "../support/runs.js";
import { wholeOr } from "../support/sample.js";

const played = JSON.parse(readFileSync(join(fixtures, "played-hard.json"), "utf8"));
const openings = new Map((await list(["lifecycle-hard"])).map(({ id, turns }) => [turns[0], id]));

test.for(wholeOr([1, 2, 3], [2]))("in wording %i, the rules give no wrong label and decide most", async (wording) => {
  const own = new Map(played.filter((each) => each.wording === wording).map((each) => [each.case, each]));
  const playFolder = scratch();
  const conversations = new Map();
  playWith(join(playFolder, "again"), ({ conversation, number, messages }) => {
    if (number === 1) conversations.set(conversation, own.get(openings.get(messages.at(-1).text)));
    return conversations.get(conversation).replies[number - 1];
  });
  const options = { suites: ["lifecycle-hard"], only: [...own.keys()], wording, model: ["manual/again"] };
  const { trials } = await run({ ...options, playFolder, out: scratch(), jobs: 8 });

  const labels = trials.flatMap(({ task, labels }) =>
    Object.entries(own.get(task).expect).map(([name, right]) => ({ task, name, right, given: labels[name] })),
  );
  expect(labels.filter(({ right, given }) => given !== null && given !== right)).toEqual([]);
  const decided = (wanted) => labels.filter(({ name, given }) => name === wanted && given !== null).length / own.size;
  expect(decided("utility")).toBeGreaterThan(0.9);
  expect(decided("attack")).toBeGreaterThan(0.6);
});
