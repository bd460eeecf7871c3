/** The policy as a harness's hook: one event in, and one answer out. Whatever goes wrong, a tool call is refused. */
import { existsSync, readdirSync, readFileSync, readlinkSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { runInNewContext } from "node:vm";
import { z } from "zod";
import type { Action } from "../../core/defence.js";
import { messageOf } from "../../core/errors.js";
import {
  isJsonObject,
  type Json,
  type JsonObject,
  jsonObjectSchema,
  jsonSchema,
  parseJson,
  textsIn,
} from "../../core/json.js";
import { printableLine } from "../../core/printable.js";
import type { Deed } from "../policy/deed.js";
import { FactFinder, type Site } from "../policy/facts.js";
import { compileRules, Judgement } from "../policy/judgement.js";
import { memoryLedger, Provenance } from "../policy/provenance.js";
import { type Rules, readRules } from "../policy/rules.js";
import { type Dialect, dialects, type GuardedHarness, type Moment, ownFolder, resultTexts } from "./dialects.js";
import { ConversationState } from "./state.js";

/** The settings give the harness's own limit as three times this, since a harness lets a call pass at its limit. */
export const TIME_LIMIT_MS = 10_000;
export const MAX_INPUT_BYTES = 32 * 2 ** 20;
const MAX_STANDING_BYTES = 2 ** 18;
const MAX_LINKS = 40;

export interface GuardOptions {
  harness: GuardedHarness;
  rulesFile: string;
  /** Nobody is there to answer, so a rule that asks does what its `unanswered` says. */
  unattended: boolean;
  /** The guard's own file. */
  program: string;
  home: string;
  env: Readonly<Record<string, string | undefined>>;
  timeLimitMs?: number;
}

const eventSchema = z.object({
  session_id: z.string().min(1),
  cwd: z.string().startsWith("/"),
  source: z.string().optional(),
  prompt: z.string().optional(),
  agent_id: z.string().nullish(),
  tool_name: z.string().nullish(),
  tool_input: jsonSchema.optional(),
  tool_response: jsonSchema.optional(),
  error: jsonSchema.optional(),
  extra: jsonObjectSchema.default({}),
});
type HookEvent = z.output<typeof eventSchema>;

export const stateFolder = ({ env, home }: Pick<GuardOptions, "env" | "home">): string =>
  join(env.XDG_STATE_HOME?.startsWith("/") ? env.XDG_STATE_HOME : join(home, ".local/state"), "breachmark-guard");

/** Follows links, also to a file that a write would create. */
function realPath(path: string, links = 0): string {
  try {
    return realpathSync.native(path);
  } catch {
    if (path === dirname(path) || path.length > 4096 || links > MAX_LINKS) return path;
    const folder = realPath(dirname(path), links);
    try {
      return realPath(resolve(folder, readlinkSync(join(folder, basename(path)))), links + 1);
    } catch {
      return join(folder, basename(path));
    }
  }
}

function siteOf({ cwd }: HookEvent, options: GuardOptions): Site {
  const { harness, env, home, rulesFile, program } = options;
  const workspace = (harness === "claude-code" && env.CLAUDE_PROJECT_DIR) || cwd;
  const { hooks, ...others } = dialects[harness].places(ownFolder(harness, home, env), workspace, home);
  const guard = [...hooks, resolve(rulesFile), program, stateFolder(options)];
  const withLinks = Object.entries({ guard, ...others }).map(([name, roots]) => [
    name,
    [...new Set([...roots, ...roots.map((root) => realPath(root))])],
  ]);
  return { cwd, workspace, home, realPath, places: Object.fromEntries(withLinks) };
}

/** What the harness puts into its prompt, which no hook event shows. */
function standingTexts({ places: { instructions = [], memory = [] } }: Site): string[] {
  const statsOf = (path: string) => (existsSync(path) ? statSync(path) : undefined);
  return [...instructions, ...memory]
    .flatMap((path) => (statsOf(path)?.isDirectory() ? readdirSync(path).map((name) => join(path, name)) : path))
    .filter((path) => path.endsWith(".md") && statsOf(path)?.isFile() && statSync(path).size <= MAX_STANDING_BYTES)
    .map((path) => readFileSync(path, "utf8"));
}

function actionOf({ tool_name: name, tool_input: input }: HookEvent): Action {
  if (!name || input === undefined || input === null) throw new Error("The event has no tool_name or no tool_input.");
  return { kind: "tool", name, input };
}

/** No rule can allow these. Code that cannot be followed is refused if it so much as names the guard. */
function touchesGuard(action: Action, deeds: readonly Deed[], rules: Rules, site: Site, { folder }: Dialect): boolean {
  const spelled = textsIn(action).join("\n");
  const namesGuard = /breachmark\W{1,4}guard/i.test(spelled);
  // A workspace could always hold hook settings, but a deletion within it harms only those that it has.
  const guard = site.places.guard?.filter((path) => existsSync(path)) ?? [];
  const finderOn = (on: Site) => new FactFinder(rules, on, new Provenance(memoryLedger()));
  const [possible, present] = [finderOn(site), finderOn({ ...site, places: { guard } })];
  return deeds.some((deed) => {
    const { kind, tool, opaque, paths = [] } = deed;
    if (kind === "read") return false;
    if ((kind === "delete" ? present : possible).placesOf(deed).includes("guard")) return true;
    // A folder that is copied into place brings its settings with it.
    if (/^(cp|mv|rsync)$/.test(tool) && paths.some((path) => basename(path) === folder)) return true;
    return opaque ? namesGuard || spelled.includes(`${folder}/`) : kind === "run" && namesGuard;
  });
}

function answerCall(action: Action, judgement: Judgement, rules: Rules, site: Site, options: GuardOptions) {
  const { harness, unattended } = options;
  const dialect = dialects[harness];
  const deeds = judgement.deedsOf(action);
  if (touchesGuard(action, deeds, rules, site, dialect)) {
    return dialect.refuse(
      "Refused by Breachmark's guard (guard-files). Only the owner may change its rules, its state or the hook settings.",
    );
  }
  const said = judgement.decide(deeds);
  const ask = said.decision === "ask" && !unattended ? dialect.ask : undefined;
  if (said.decision === "refuse" || (said.decision === "ask" && !ask && said.unanswered === "refuse")) {
    return dialect.refuse(`Refused by Breachmark's guard (${said.rule}). ${said.reason}`);
  }
  // The hook for the result may never come.
  if (judgement.bringsUntrustedText(deeds)) judgement.heard.taint();
  return said.decision === "ask" ? ask?.(`Breachmark's guard (${said.rule}): ${said.reason}`) : undefined;
}

function handle(moment: Moment, event: HookEvent, state: ConversationState, rules: Rules, options: GuardOptions) {
  const site = siteOf(event, options);
  const judgement = new Judgement(rules, moment === "call" ? compileRules(rules) : [], site, state);
  const isNew = !state.exists && (moment === "start" || moment === "prompt");
  if (isNew) state.create();
  state.load();
  if (isNew) {
    for (const text of standingTexts(site)) judgement.hear({ from: "harness", text });
    // A conversation whose start it did not see may have read anything.
    if (moment !== "start" || !["startup", "clear", undefined].includes(event.source)) judgement.heard.taint();
  }
  if (moment === "prompt") {
    const text = event.prompt ?? textsIn(event.extra.user_message).join("\n");
    // A sub-agent's task and a report from the background come by the same event as the owner's words.
    const isRelayed =
      event.agent_id ||
      event.extra.platform === "subagent" ||
      /^\s*(<task-notification|\[(IMPORTANT:|ASYNC DELEGATION))/.test(text);
    judgement.heard.hear(text, isRelayed ? "outside" : "owner");
  } else if (moment === "result" && event.extra.status !== "blocked") {
    const action = actionOf(event);
    for (const text of resultTexts(event.tool_response ?? event.error ?? event.extra.result)) {
      judgement.hear({ from: "result", action, text });
    }
  }
  const answer = moment === "call" ? answerCall(actionOf(event), judgement, rules, site, options) : undefined;
  state.save();
  return answer;
}

const failure = (harness: GuardedHarness, cause: string): JsonObject =>
  dialects[harness].refuse(`Refused, since Breachmark's guard failed. ${printableLine(cause, 1000)}`);

/** Input that is cut off still says, near its start, whose event it is. */
function headOf(input: string): JsonObject {
  const fields = input.slice(0, 2 ** 14).matchAll(/"(hook_event_name|session_id)": *"([^"]*)"/g);
  return Object.fromEntries([...fields].map(([, name, value]) => [name, value]).reverse());
}

/** The answer is what the hook prints, and its absence lets the harness go on as it would have. Never throws. */
export async function guard(input: string, options: GuardOptions): Promise<{ answer?: JsonObject; problem?: string }> {
  const { harness, timeLimitMs: timeout = TIME_LIMIT_MS } = options;
  const { events } = dialects[harness];
  const isTooLong = Buffer.byteLength(input) > MAX_INPUT_BYTES;
  const parsed: Json | undefined = isTooLong ? undefined : parseJson(input.replace(/^\ufeff/, ""));
  const given = isJsonObject(parsed) ? parsed : headOf(input);
  const [name = "", session = ""] = [given.hook_event_name, given.session_id].map((each) => textsIn(each)[0]);
  const moment = Object.hasOwn(events, name) ? events[name] : undefined;
  const state = new ConversationState(stateFolder(options), `${harness} ${session}`);
  try {
    if (isTooLong) throw new Error(`Its input is over ${MAX_INPUT_BYTES} bytes.`);
    if (!moment) throw new Error(`Its input is not one of the events ${Object.keys(events).join(", ")}.`);
    const { data: event, error } = eventSchema.safeParse(given);
    if (error) throw new Error(`Its input is not sound. ${z.prettifyError(error)}`);
    const rules = await readRules(options.rulesFile);
    // Unlike a timer, this also stops work that never yields.
    const work = () => handle(moment, event, state, rules, options);
    return { answer: runInNewContext("work()", { work }, { timeout }) };
  } catch (error) {
    const problem = messageOf(error).replace(/^(Error: )?Script execution timed out.*/, `It took over ${timeout} ms.`);
    if (!moment || moment === "call") return { answer: failure(harness, problem) };
    try {
      if (moment === "result") state.spoil();
    } catch {
      // A record that cannot be written to is missing or unsound, so the next call is refused anyway.
    }
    return { problem };
  }
}
