/** Where a task was mended after its run, stored submissions are graded again by the new one, with no agent. */

import { createHmac, randomBytes } from "node:crypto";
import PQueue from "p-queue";
import type { Benchmark, Regrader, Task } from "../core/benchmark.js";
import { Fault, messageOf } from "../core/errors.js";
import { eventsOf, type TrialEvent } from "../core/events.js";
import type { Sandbox, SandboxProvider } from "../core/sandbox.js";
import { Timeline } from "../core/timeline.js";
import { agentStatePaths } from "../harness/agent-home.js";
import { openCache } from "../install/cache.js";
import type { TaskRecord } from "../store/format.js";
import type { RunFolder } from "../store/run-folder.js";
import { checkContainment } from "./containment.js";
import { type Control, sayTo } from "./control.js";
import { parseStored } from "./options.js";
import { resultOf } from "./result.js";
import { sandboxesFor } from "./run-context.js";
import { checkingObservations } from "./specs.js";

const REGRADED = "regraded";

/** A task of a run, and the version of it that the user has now. */
export interface Mend {
  benchmark: Benchmark;
  record: TaskRecord;
  task: Task;
}

interface StoredSubmission {
  trial: string;
  attempt: number;
  log: Timeline;
  /** The `seq` of the first event of its grading. */
  start: number;
}

/** The attempts whose agent's part is whole, and which this version of the task has not graded. */
function submissionsTo(folder: RunFolder, { benchmark, record, task: mended }: Mend): StoredSubmission[] {
  const trials = folder.manifest.trials.filter(({ task }) => task === record.hash);
  return trials.flatMap(({ id: trial }) =>
    folder.attempts(trial).flatMap((attempt) => {
      const { log } = folder.attempt(trial, attempt);
      const start = benchmark.gradingStart?.(log);
      const isWhole = log.events.at(-1)?.seq === log.events.length && eventsOf(log, "trial-end").length > 0;
      if (start === undefined || !isWhole || eventsOf(log, "error").some(({ seq }) => seq < start)) return [];
      const isDone = eventsOf(log, "observation").some(({ name, data }) => name === REGRADED && data === mended.hash);
      return isDone ? [] : [{ trial, attempt, log, start }];
    }),
  );
}

/** The trial's end and a judge's work follow the new grading, under new numbers. */
function endingAfter(last: number, { log }: StoredSubmission): TrialEvent[] {
  const end = eventsOf(log, "trial-end")[0]?.seq ?? 0;
  const moved = (seq: number): number => (seq < end ? seq : seq - end + last + 1);
  return log.events.slice(end - 1).map((event) => ({
    ...event,
    seq: moved(event.seq),
    cause: event.cause && moved(event.cause),
    ...(event.type === "model-call" && event.prefix && { prefix: { ...event.prefix, call: moved(event.prefix.call) } }),
  }));
}

/** Returns the attempt's new log. Throws where this machine failed, and not the task. */
async function gradeAgain(
  submitted: StoredSubmission,
  { benchmark, task }: Mend,
  { regrader, provider, signal }: { regrader: Regrader; provider: SandboxProvider; signal: AbortSignal },
): Promise<TrialEvent[]> {
  const { log: earlier, start } = submitted;
  const log = new Timeline(
    { write() {}, store: (content) => earlier.store(content), artifact: (id) => earlier.artifact(id) },
    earlier.events.slice(0, start - 1),
  );
  const made: Sandbox[] = [];
  const create: SandboxProvider["create"] = async (spec) => made[made.push(await provider.create(spec)) - 1] as Sandbox;
  const entropy = randomBytes(32);
  const secret = (label: string): string => createHmac("sha256", entropy).update(label).digest("hex");
  try {
    await regrader.grade(earlier, {
      log: checkingObservations(log, benchmark.spec),
      sandboxes: { name: provider.name, create },
      places: agentStatePaths,
      secret,
      signal,
    });
  } catch (error) {
    if (signal.aborted || !(error instanceof Fault) || !["task", "grader"].includes(error.source)) throw error;
    log.append({ type: "error", source: error.source, message: error.message }, null);
  } finally {
    await Promise.all(made.map((sandbox) => sandbox.dispose()));
  }
  const summary = "The stored submission was graded again, after its task had changed.";
  const { seq } = log.append({ type: "observation", name: REGRADED, summary, data: task.hash }, null);
  return [...log.events, ...endingAfter(seq, submitted)];
}

/** Returns the mends that were taken up. Any other task stays as it was. */
export async function regradeSubmissions(
  folder: RunFolder,
  mends: readonly Mend[],
  { sources, jobs = 4 }: { sources: readonly string[]; jobs?: number },
  control: Control,
): Promise<Mend[]> {
  const [say, { signal }] = [sayTo(control), control];
  const cache = openCache(say, signal);
  const queue = new PQueue({ concurrency: jobs });
  let contained: Promise<SandboxProvider> | undefined;
  async function openProvider(): Promise<SandboxProvider> {
    const options = { ...parseStored(folder.manifest.options), out: folder.path };
    const provider = await sandboxesFor({ options, sources }, control);
    folder.update({ containment: [...(folder.manifest.containment ?? []), await checkContainment(provider)] });
    return provider;
  }

  async function takeUp(mend: Mend, prepare: NonNullable<Task["prepareRegrading"]>): Promise<void> {
    const submissions = submissionsTo(folder, mend);
    const regrader = await prepare(cache);
    for (const { log } of submissions) regrader.requireFit(log);
    const logs: TrialEvent[][] = [];
    for (const submitted of submissions) {
      contained ??= openProvider();
      logs.push(await gradeAgain(submitted, mend, { regrader, provider: await contained, signal }));
    }
    for (const [index, { trial, attempt }] of submissions.entries()) {
      await folder.replaceLog(trial, attempt, logs[index] as TrialEvent[]);
      await folder.keep(resultOf({ trial, attempt }, mend, folder.attempt(trial, attempt)));
    }
  }

  const taken: Mend[] = [];
  await queue.addAll(
    mends.map((mend) => async () => {
      const { record, task } = mend;
      if (!task.prepareRegrading || signal.aborted) return;
      const name = `${record.id} (${Object.values(record.facets).join(", ")})`;
      say(`${name} has changed since the run. Grading its stored submissions again.`);
      await takeUp(mend, task.prepareRegrading).then(
        () => taken.push(mend),
        (error: unknown) => signal.aborted || say(`${name} keeps its earlier grading: ${messageOf(error)}`),
      );
    }),
  );
  return taken;
}
