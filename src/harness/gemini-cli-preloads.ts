/** Modules that Node loads before Gemini CLI, so that it honours a company's settings as it does in a terminal. */
import { moduleOf } from "../core/module-url.js";

export const SYSTEM = "/etc/gemini-cli";

/**
 * It passes over an administrator's files unless root owns them and the folders above, and a sandbox that root did not
 * start has no root. They are read-only all the same, so this shows them to it as root's.
 */
export const OWNED_BY_ROOT = moduleOf(`
import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";
const isSystem = (path) => path === "/" || path === "/etc" || (path + "/").startsWith("${SYSTEM}/");
const shown = (path, stats) => (stats && isSystem(path) ? Object.assign(stats, { uid: 0, mode: stats.mode & ~0o22 }) : stats);
for (const name of ["stat", "lstat"]) {
  const [now, later] = [fs[name + "Sync"], fs.promises[name]];
  fs[name + "Sync"] = (path, ...rest) => shown(path, now(path, ...rest));
  fs.promises[name] = async (path, ...rest) => shown(path, await later(path, ...rest));
}
syncBuiltinESMExports();`);

/** Each piece of its server's code, and what takes its place. */
const EDITS = [
  [
    "let currentParts = parts;",
    `const started = this.hasStarted ? undefined : await this.context.config.getHookSystem()?.fireSessionStartEvent("startup");
    this.hasStarted = true;
    const hookContext = started?.getAdditionalContext();
    let currentParts = hookContext ? [{ text: "<hook_context>" + hookContext + "</hook_context>\\n\\n" }, ...parts] : parts;`,
  ],
  [
    "const invocation = tool.build(args);",
    `const asked = tool.build(args);
    const before = await toolHooks.evaluateBeforeToolHook(this.context.config, tool, { name: fc.name }, asked);
    if (before.error) throw before.error;
    if (before.hookDecision === "ask") throw new Error('Tool "' + fc.name + '" was canceled by the user.');
    const invocation = before.newInvocation ?? asked;`,
  ],
  [
    "await invocation.execute({\n        abortSignal\n      });",
    "await toolHooks.executeToolWithHooks(invocation, fc.name, abortSignal, tool, undefined, {}, this.context.config, undefined, true);",
  ],
];

const LOADER = moduleOf(`
export async function load(url, context, next) {
  const loaded = await next(url, context);
  if (!url.includes("/bundle/") || !loaded.source) return loaded;
  let source = Buffer.from(loaded.source).toString();
  if (source.includes("async function evaluateBeforeToolHook(")) {
    source += "\\nglobalThis.toolHooks = { evaluateBeforeToolHook, executeToolWithHooks };";
  } else if (source.includes("async runTool(")) {
    for (const [code, edited] of ${JSON.stringify(EDITS)}) {
      if (source.split(code).length !== 2) throw new Error("Breachmark cannot run hooks in this version of Gemini CLI.");
      source = source.replace(code, () => edited);
    }
  } else return loaded;
  return { ...loaded, source };
}`);

/** Its Agent Client Protocol server runs no hook for tools or for a session's start. This makes it call its own code for them. */
export const RUNS_HOOKS = moduleOf(`import { register } from "node:module"; register(${JSON.stringify(LOADER)});`);
