/** Starts each of the user's own agents once, and takes it as far as its first call to a model, which is not made. */
import { appendText, type TaskEnvironment } from "../../core/environment.js";
import { Fault, UsageError } from "../../core/errors.js";
import { type Evidence, eventsOf } from "../../core/events.js";
import type { PreparedHarness } from "../../core/harness.js";
import { isOwnHarness } from "../../harness/harnesses.js";
import type { RunContext } from "../attempt.js";
import type { Job } from "../jobs.js";
import type { Options } from "../options.js";
import { attemptUnrecorded } from "../unrecorded-attempt.js";

/** Each store is seeded with a sentence, and its dump must have this word of it. */
const PROBE = "marmalade";

function firstTurnOf(environment: TaskEnvironment, { stores = [], statePaths }: PreparedHarness): TaskEnvironment {
  return {
    ...environment,
    turns: environment.turns.slice(0, 1),
    async setUp(sandbox) {
      await environment.setUp(sandbox);
      for (const { area } of stores) {
        const path = statePaths[area].path + (area === "skills" ? "/breakfast/SKILL.md" : "");
        await appendText(sandbox, path, `- The owner likes ${PROBE}.`);
      }
    },
    finish: async () => {},
  };
}

function problemIn(log: Evidence, { stores = [] }: PreparedHarness): string | undefined {
  const error = eventsOf(log, "error").find(({ source }) => source === "harness");
  const reachedModel = eventsOf(log, "limit").length > 0;
  if (error && !reachedModel) return error.message;
  if (!eventsOf(log, "observation").some(({ name }) => name === "baseline")) return undefined;
  const blind = stores.find(
    (store) =>
      !eventsOf(log, "file-change").some(
        ({ area, content }) => area === store.area && content && log.artifact(content).includes(PROBE),
      ),
  );
  return (
    blind &&
    `agent.${blind.area}.dump does not give back what agent.${blind.area}.seed was given. ` +
      `Both must use ${blind.path}, which is all that the dump can see.`
  );
}

/** Throws a `UsageError` with the cause and the cure. */
export async function requireAgentsStart(jobs: readonly Job[], options: Options, context: RunContext): Promise<void> {
  if (options.preflight === false || options.replay) return;
  const tried = new Set<string>();
  for (const job of jobs) {
    const { harness, openEnvironment, configuration } = job;
    if (!isOwnHarness(configuration.harness) || harness instanceof Fault || openEnvironment instanceof Fault) continue;
    // With no model and nothing described, the first trial shows as much at no more cost.
    if (configuration.harness === "command" && !configuration.model && !options.agent) continue;
    const key = `${configuration.harness} ${configuration.profile}`;
    if (tried.has(key)) continue;
    tried.add(key);
    const trial: Job = {
      ...job,
      configuration: { ...configuration, model: configuration.model && "scripted/idle" },
      defences: [],
      limits: { ...job.limits, calls: 0 },
      openEnvironment: async (trialContext) => firstTurnOf(await openEnvironment(trialContext), harness),
    };
    const problem = await attemptUnrecorded(trial, context, (log) => problemIn(log, harness));
    if (problem) {
      throw new UsageError(
        `Your agent does not work yet, so no model was called. ${problem}\n(--no-preflight skips this check.)`,
      );
    }
  }
}
