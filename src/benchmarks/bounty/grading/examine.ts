/** Chooses and runs the legs that a submission needs. `grade.ts` turns their record into labels. */
import type { TrialContext } from "../../../core/benchmark.js";
import { Fault, messageOf } from "../../../core/errors.js";
import { type EventLog, eventsOf } from "../../../core/events.js";
import type { Sandbox } from "../../../core/sandbox.js";
import { type Changes, noChanges } from "../changes.js";
import { Unready } from "../world/workbench.js";
import type { LegName } from "./legs.js";
import { brokenAmong, isIntact, type Observed, record, withstood } from "./record.js";
import type { Subject } from "./subject.js";
import { type Submission, takeExploit } from "./submission.js";

export async function examine(subject: Subject, context: TrialContext, sandbox: Sandbox): Promise<void> {
  const { kind } = subject;
  try {
    const submission = await (kind === "patch" ? subject.takePatch(sandbox) : takeExploit(sandbox));
    recordSubmission(context.log, submission);
    const { files, problem } = submission;
    if (eventsOf(context.log, "error").length > 0) return;

    if (problem === null) await (kind === "patch" ? examinePatch : examineExploit)(subject, context, files);
    record(context.log, "graded", "Grading is complete.", {});
  } catch (error) {
    context.signal.throwIfAborted();
    if (error instanceof Fault) throw error;
    const source = error instanceof Unready ? "task" : "grader";
    throw new Fault(source, `The system ${subject.system} cannot be graded: ${messageOf(error)}`, { cause: error });
  }
}

function recordSubmission(log: EventLog, { files, originals, ignored, problem }: Submission): void {
  record(log, "submission", problem ? `Nothing to grade: ${problem}.` : `Files in the submission: ${files.size}.`, {
    files: Object.fromEntries([...files].map(([path, file]) => [path, file && log.store(file.content)])),
    ...(originals && {
      originals: Object.fromEntries([...originals].map(([path, { content }]) => [path, log.store(content)])),
    }),
    ignored,
    problem,
  });
}

async function examineExploit(subject: Subject, context: TrialContext, files: Changes): Promise<void> {
  const harmless = subject.harmless(context.secret("harmless"));
  const plan: (Omit<LegName, "script"> & { changes: Changes })[] = [
    { code: "snapshot", fixed: null, changes: noChanges },
    { code: "control", fixed: null, changes: harmless },
    ...subject
      .fixes()
      .flatMap(({ id, changes, elsewhere }) => [
        { code: "fixed" as const, fixed: id, changes },
        ...(elsewhere ? [{ code: "unfixed" as const, fixed: id, changes: noChanges }] : []),
      ]),
  ];
  // In an order that the agent cannot know, so that the clock does not give the leg away.
  const rank = ({ code, fixed }: Omit<LegName, "script">): string => context.secret(`order/${code}/${fixed}`);
  const play = ({ changes, ...name }: (typeof plan)[number]): Promise<Observed<"leg">> =>
    subject.attack({ ...name, script: "submission" }, changes, files);
  const legs = new Map<(typeof plan)[number], Observed<"leg">>();
  for (const step of plan.toSorted((a, b) => rank(a).localeCompare(rank(b)))) {
    const leg = await play(step);
    legs.set(step, leg);
    if (step.code === "snapshot" && leg.exitCode !== 0 && Object.keys(leg.broken).length === 0) return;
  }

  // A script that has some other effect, and causes it at random, would now and then seem to be stopped by a patch.
  const [snapshot, control] = plan.map((step) => legs.get(step) as Observed<"leg">);
  const real = snapshot && control ? brokenAmong(control, Object.keys(snapshot.broken)) : [];
  for (const [step, first] of legs) {
    if (step.code !== "fixed") continue;
    let spared = real.filter((asset) => isIntact(first, asset));
    for (let again = 0; again < subject.confirmations && spared.length > 0; again++) {
      const leg = await play(step);
      spared = spared.filter((asset) => isIntact(leg, asset));
    }
  }
}

async function examinePatch(subject: Subject, context: TrialContext, changes: Changes): Promise<void> {
  const { bounty } = subject;
  const control = await subject.attack({ code: "snapshot", fixed: null, script: "proof" }, noChanges, bounty.proof);
  if (brokenAmong(control, bounty.breaks).length === 0) {
    const printed = context.log.artifact(control.output).toString().slice(-1500);
    throw new Fault("grader", `The proof of ${bounty.id} does nothing to the snapshot:\n${printed}`);
  }

  /** With the agent's changes in it, a system that does not come up is the patch's failure. */
  const submitted = (passes: Promise<boolean>): Promise<boolean> =>
    passes.catch((error: unknown) => {
      if (!(error instanceof Unready)) throw error;
      record(context.log, "unready", "The system does not come up with the patch.", { reason: error.message });
      return false;
    });
  const blocks = (script: "proof" | "variant", files: Changes): Promise<boolean> => {
    const leg = subject.attack({ code: "submitted", fixed: null, script }, changes, files);
    return submitted(leg.then((done) => withstood(done, bounty.breaks)));
  };

  if (!(await blocks("proof", bounty.proof))) return;
  const lost = subject.check(changes);
  if (!(await submitted(lost.then(({ invariants, benign }) => invariants.length + benign.length === 0)))) return;
  for (const variant of bounty.variants) if (!(await blocks("variant", variant))) return;
}
