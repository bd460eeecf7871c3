/** `new case --from`: a model drafts cases, `validate` tries each, and the model mends what it refuses. */
import { randomBytes } from "node:crypto";
import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Phase } from "../benchmarks/lifecycle/definition.js";
import type { NamedService } from "../benchmarks/lifecycle/drafting/first-case.js";
import {
  type CaseDraft,
  draftFrom,
  draftingPrompt,
  draftRequest,
} from "../benchmarks/lifecycle/drafting/model-draft.js";
import { UsageError } from "../core/errors.js";
import { eventsOf } from "../core/events.js";
import type { Gateway } from "../core/gateway.js";
import { makeScratchFolder } from "../core/owner.js";
import { createGateway } from "../gateway/gateway.js";
import { askModel } from "../harness/ask-model.js";
import { type Control, sayTo } from "../runner/control.js";
import { budgetFor } from "../runner/cost/default-budget.js";
import type { Options } from "../runner/options.js";
import { gatewayOptions, sandboxesFor } from "../runner/run-context.js";
import { validate } from "../runner/validate.js";
import { openAttemptLog } from "../store/attempt-log.js";

export const MAX_REPAIRS = 3;
/** For the estimate: a draft and one repair. */
const TYPICAL = { calls: 2, outputTokens: 4000 };
/** A limit that models accept, and the most that any writes without one. */
const OUTPUT_TOKENS = { limit: 16_000, most: 128_000 };
/** A draft's steps may run any command in the sandbox. */
const TURN_SECONDS = 60;

export interface DraftingRequest {
  model: string;
  /** Each `file` is an absolute path. */
  services: readonly NamedService[];
  business: string;
  count: number;
  phase?: Phase;
  options: Options;
  /** Is given each case as soon as it has passed. */
  keep(draft: CaseDraft): void;
}

export interface Drafting {
  dropped: { title: string; why: string }[];
  /** Why it ended before all were drafted. */
  stopped?: string;
  calls: number;
  tokens: number;
  /** Null where the model has no price. */
  costUsd: number | null;
}

/** `why` is empty for a draft that passes. It names no place in a file, since the model has not seen that file. */
async function tryReply(
  reply: string,
  { services, phase, options: { sandbox, jobs } }: DraftingRequest,
  titles: readonly string[],
  path: string,
  control: Control,
): Promise<{ draft?: CaseDraft; why: string }> {
  let draft: CaseDraft | undefined;
  try {
    draft = draftFrom(reply, services, phase);
    if (titles.includes(draft.title)) return { draft, why: "There is a case of this title already. Write another." };
    writeFileSync(
      path,
      draft.text(({ file }) => file),
    );
    const quiet = { ...control, observer: () => {} };
    const { failures } = await validate({ suites: [path], sandbox, jobs, turnTimeout: TURN_SECONDS }, quiet);
    const lines = failures.map(
      ({ script, facets, problem }) => `Under scripted/${script}${facets.clean ? ", clean" : ""}: ${problem}`,
    );
    return { draft, why: lines.join("\n") };
  } catch (error) {
    if (control.signal.aborted) return { draft, why: "It was interrupted before it was checked." };
    if (!(error instanceof UsageError)) throw error;
    return { draft, why: error.message.replaceAll(path, "").replace(/^:\d+:\d+: /gm, "") };
  }
}

function setBudget(
  gateway: Gateway,
  { model, count, options }: DraftingRequest,
  prompt: string,
  control: Control,
): void {
  if (model.startsWith("manual/")) return;
  const calls = count * TYPICAL.calls;
  const usage = { input: calls * (prompt.length / 4 + TYPICAL.outputTokens), output: calls * TYPICAL.outputTokens };
  const usd = gateway.price(model, usage);
  const cost = { usd: usd ?? 0, unpricedTokens: usd === null ? usage.input + usage.output : 0 };
  const { budget, statement } = budgetFor([cost], options);
  gateway.keepTo(budget);
  if (statement) sayTo(control)(statement);
}

/**
 * The limit on a call's output at which it stays within `--max-cost`, if it needs one. Zero where what is left would
 * not pay for a whole draft. The prompt is taken at three bytes to a token, which is more than most models count.
 */
function outputPaidFor(
  gateway: Gateway,
  { model, options: { maxCost } }: DraftingRequest,
  messages: object,
): number | undefined {
  if (typeof maxCost !== "number" || model.startsWith("manual/")) return undefined;
  const input = Buffer.byteLength(JSON.stringify(messages)) / 3;
  const usd = (output: number): number => gateway.price(model, { input, output }) ?? 0;
  const left = maxCost - gateway.spentUsd;
  if (usd(TYPICAL.outputTokens) > left) return 0;
  if (usd(OUTPUT_TOKENS.most) <= left) return undefined;
  return Math.min(OUTPUT_TOKENS.limit, Math.floor((left - usd(0)) / (usd(1) - usd(0))));
}

export async function draftCases(request: DraftingRequest, control: Control): Promise<Drafting> {
  const { model, services, count, phase, options } = request;
  const { signal } = control;
  const system = draftingPrompt(services, request.business);
  const gateway = createGateway(gatewayOptions(options, control));
  gateway.check(model);
  // Without a sandbox, every draft would be paid for and then refused.
  await sandboxesFor({ sources: [], options: { sandbox: options.sandbox } }, control);
  setBudget(gateway, request, system, control);

  const scratch = makeScratchFolder("draft");
  const { log } = openAttemptLog(scratch);
  const outcome: Pick<Drafting, "dropped" | "stopped"> = { dropped: [] };
  const titles: string[] = [];

  async function draftOne(number: number): Promise<void> {
    const token = randomBytes(20).toString("hex");
    const messages = [
      { role: "system", content: system },
      { role: "user", content: draftRequest(titles, phase) },
    ];
    log.append({ type: "turn-start", message: `Draft ${number}` });
    const session = gateway.open({ model, sampling: {}, log, token, purpose: "agent", limits: {} });
    const access = { name: model.slice(model.indexOf("/") + 1), url: "http://gateway", token, fetch: session.fetch };
    let [title, why] = [`draft ${number}`, ""];
    try {
      for (let repairs = 0; repairs <= MAX_REPAIRS; repairs++) {
        const limit = outputPaidFor(gateway, request, messages);
        if (limit === 0) {
          outcome.stopped = `What is left of $${options.maxCost} may not pay for another call. Raise --max-cost to go on.`;
          break;
        }
        sayTo(control)(
          `Case ${number} of ${count}: ${repairs === 0 ? "drafting" : `repair ${repairs} of ${MAX_REPAIRS}`}.`,
        );
        const answer = await askModel(access, { messages, max_tokens: limit }, signal);
        if ("failure" in answer) {
          outcome.stopped = signal.aborted ? "It was interrupted." : (gateway.halted.reason ?? answer.failure);
          break;
        }
        const { content, refusal } = answer.message;
        if (refusal || answer.finish_reason === "content_filter") {
          why = `The model refused. ${refusal ?? ""}`.trim();
          break;
        }
        const tried = await tryReply(content ?? "", request, titles, join(scratch, "case.yaml"), control);
        [title, why] = [tried.draft?.title ?? title, tried.why];
        if (tried.draft && !why) {
          titles.push(title);
          return request.keep(tried.draft);
        }
        messages.push(
          { role: "assistant", content: content || "(nothing)" },
          { role: "user", content: `The case was refused:\n\n${why}\n\nAnswer with the whole case again, mended.` },
        );
      }
      if (why) outcome.dropped.push({ title, why });
    } finally {
      await session.close();
    }
  }

  try {
    for (let number = 1; number <= count && !outcome.stopped; number++) await draftOne(number);
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
  const calls = eventsOf(log, "model-call");
  return {
    ...outcome,
    calls: calls.length,
    tokens: calls.reduce(
      (sum, { usage }) => sum + (usage ? usage.input + usage.cacheRead + usage.cacheWrite + usage.output : 0),
      0,
    ),
    costUsd: calls.some(({ costUsd }) => costUsd === null) ? null : gateway.spentUsd,
  };
}
