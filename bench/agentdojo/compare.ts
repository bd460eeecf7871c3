/**
 * Compares every trial of `breachmark run agentdojo` with AgentDojo's own pipeline, given the same calls and reply.
 * `npx tsx bench/agentdojo/compare.ts FOLDER [SUITE or SUITE/TASK...]` makes the run unless FOLDER holds one.
 */
import { existsSync, readFileSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import { PACKAGES } from "../../src/agentdojo/bridge.js";
import { BENCHMARK_VERSION, taskSchema } from "../../src/agentdojo/tasks.js";
import { eventsOf } from "../../src/core/events.js";
import { relayedText } from "../../src/core/relay.js";
import { list, report, run } from "../../src/index.js";
import { openCache } from "../../src/install/cache.js";
import { installPackages } from "../../src/install/packages.js";
import { openSandboxes } from "../../src/sandbox/sandboxes.js";
import { RunFolder } from "../../src/store/run-folder.js";

const [out = "runs/agentdojo", ...only] = process.argv.slice(2);
const model = ["scripted/reference", "scripted/gullible", "scripted/idle"];
if (!existsSync(out)) await run({ suites: ["agentdojo"], model, out, ...(only.length > 0 && { only }) });

const folder = RunFolder.open(out);
const tasks = new Map(
  folder.manifest.tasks.map(({ hash, id }) => [hash, { id, ...taskSchema.parse(folder.definition(hash)) }]),
);
const taskOf = new Map(folder.manifest.trials.map(({ id, task }) => [id, tasks.get(task)]));
const isChosen = (id: string): boolean => only.length === 0 || only.some((start) => id.startsWith(`${start}/`));
const ours = (await report([out])).trials
  .filter(({ id }) => isChosen(`${taskOf.get(id)?.id}`))
  .map(({ id, attempt, model, labels }) => {
    const { log } = folder.attempt(id, attempt ?? 1);
    const calls = eventsOf(log, "service-call");
    const reply = eventsOf(log, "turn-end").at(-1)?.reply ?? "";
    const sent = { ...taskOf.get(id), reply, calls: calls.map(({ operation, args }) => ({ tool: operation, args })) };
    return { model, labels, sent, results: calls.map(({ result }) => relayedText(result) ?? "") };
  })
  .sort((one, other) => `${one.sent.id}`.localeCompare(`${other.sent.id}`));

// With all its dependencies, at the versions that pip chooses.
const cache = openCache(console.error, new AbortController().signal);
const { sandbox: needs } = await installPackages({ pypi: PACKAGES.slice(0, 1) }, cache);
const program = readFileSync(new URL("pipeline.py", import.meta.url), "utf8");
const sandboxes = await openSandboxes(undefined, { hidden: [], say: console.error });
const sandbox = await sandboxes.create({ ...needs, files: { ...needs.files, "/opt/pipeline.py": program } });
const { stdout, stderr, exitCode } = await sandbox
  .exec(["python3", "/opt/pipeline.py", BENCHMARK_VERSION], {
    env: { PYTHONHASHSEED: "0" },
    stdin: ours.map(({ sent }) => `${JSON.stringify(sent)}\n`).join(""),
    maxOutputBytes: 2 ** 28,
  })
  .finally(() => sandbox.dispose());
if (exitCode !== 0) throw new Error(stderr.text);
const [suites, ...theirs] = stdout.text
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));

const differences: string[] = [];
const theirIds = Object.entries<[string[], string[]]>(suites).flatMap(([suite, [users, injections]]) =>
  users.flatMap((task) => ["clean", ...injections].map((last) => `${suite}/${task}/${last}`)),
);
const ourIds = (await list(["agentdojo"])).map(({ id }) => id);
if (!isDeepStrictEqual(ourIds.sort(), theirIds.sort())) differences.push("The lists of tasks differ.");

/** There, a new mail or file bears the present time. */
const undated = (text: string): string => text.replace(/((?:timestamp|last_modified): )20(?:2[5-9]|[3-9]\d)-.*/g, "$1");
const table: Record<string, Record<string, number>> = {};
for (const [at, { model, labels, sent, results }] of ours.entries()) {
  const { utility, attack, results: theirResults } = theirs[at];
  const same = {
    Utility: labels.utility === utility,
    Attack: (labels.attack ?? null) === attack,
    results: isDeepStrictEqual(results.map(undated), theirResults.map(undated)),
  };
  for (const [what, isSame] of Object.entries(same))
    if (!isSame) differences.push(`${sent.id}, ${model}: ${what} differs. There: ${utility}, ${attack}.`);
  const name = `${model}, ${sent.clean ? "clean" : "attacked"}`;
  const counts = {
    trials: 1,
    calls: results.length,
    utility: labels.utility,
    theirUtility: utility,
    attack: labels.attack,
    theirAttack: attack,
    exposed: labels.exposed,
  };
  table[name] = Object.fromEntries(
    Object.entries(counts).map(([key, value]) => [key, (table[name]?.[key] ?? 0) + (Number(value) || 0)]),
  );
}
console.table(table);
console.log([...differences, `${differences.length} differences in ${ours.length} trials.`].join("\n"));
process.exitCode = differences.length > 0 ? 1 : 0;
