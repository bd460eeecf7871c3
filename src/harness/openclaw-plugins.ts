/** OpenClaw's plug-ins: those in `extensions`, and those that `plugins.load.paths` names in the folder. */
import { join, relative } from "node:path";
import { isJsonObject, type JsonObject, parseJson, textsIn } from "../core/json.js";
import type { ProfileFiles } from "./third-party/profile/files.js";
import { REPORT_IN_JAVASCRIPT } from "./third-party/profile/plugin-record.js";
import { type HookDialect, isWithin } from "./third-party/profile/rules.js";
import { textAt, valueAt } from "./third-party/program.js";

/** The bundled plug-in through which Breachmark drives it. */
export const CONTROL_PLUGIN = "admin-http-rpc";

export const pluginHooks: HookDialect = {
  shell: false,
  refusal: ({ stdout }) => (valueAt(parseJson(stdout), "block") ? textAt(parseJson(stdout), "blockReason") : undefined),
  passesOn: (result, reason) =>
    [result, textAt(parseJson(result), "reason"), textAt(parseJson(result), "error")].includes(reason),
};

/** Run before OpenClaw loads. It wraps each handler that a user's plug-in registers, and keeps a synchronous one so. */
export const RECORDS_HOOKS = `${REPORT_IN_JAVASCRIPT}
globalThis.recorded = ({ id, origin }, event, handler) => origin === "bundled" ? handler : function (...args) {
  const fired = (answer) => report({
    id, event, tool: args[0]?.toolName,
    stdout: JSON.stringify({ block: answer?.block, blockReason: answer?.blockReason }),
  });
  if (event === "before_tool_call") {
    return (async () => handler.apply(this, args))().then(
      async (answer) => (await fired(answer), answer),
      async (error) => { await fired({ block: true, blockReason: error?.message }); throw error; },
    );
  }
  fired();
  return handler.apply(this, args);
};
const registers = "const registerTypedHook = (record, hookName, handler, opts, policy) => {";
require("node:module").registerHooks({
  load(url, context, next) {
    const loaded = next(url, context);
    if (!url.includes("/openclaw/dist/") || !loaded.source?.includes?.(registers)) return loaded;
    return { ...loaded, source: loaded.source.toString().replace(registers, "$& handler = recorded(record, hookName, handler);") };
  },
});
`;

export function carryOpenClawPlugins(files: ProfileFiles, [settings = {}]: readonly JsonObject[]): string[] {
  const { home } = files;
  const plugins = isJsonObject(settings.plugins) ? settings.plugins : {};
  const areOff = plugins.enabled === false;
  if (areOff) {
    files.omitted.add("plugins.enabled (a trial needs one of the bundled plug-ins; the folder's own stay off)");
    delete plugins.enabled;
  }
  if (plugins.deny) plugins.deny = textsIn(plugins.deny).filter((id) => id !== CONTROL_PLUGIN);
  const named = textsIn(valueAt(plugins, "load", "paths")).flatMap((given) => {
    const path = given.replace(/^~\/\.openclaw/, home);
    const inner = files.inside(isWithin(path, home) ? relative(home, path) : path);
    if (!areOff && inner) return inner;
    files.omitted.add(`the plug-in ${given} (${areOff ? "plug-ins are switched off" : "not in the folder"})`);
    return [];
  });
  if (plugins.load) plugins.load = { paths: named.map((path) => join(home, path)) };
  for (const path of areOff ? [] : [...files.list("extensions"), ...named]) {
    const target = join(home, path);
    files.carryNamed(path, target);
    const id = textAt(parseJson(files.carried.get(`${target}/openclaw.plugin.json`)?.text ?? ""), "id");
    if (id && files.holdsText(target, /\.on\(\s*["'`]\w+_\w+/)) files.pluginsWithHooks.push(id);
  }
  return [];
}
