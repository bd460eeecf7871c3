/** OpenCode's plug-ins. Each of a user's is loaded through a module that records its hooks. */
import { basename, join } from "node:path";
import { isJsonObject, type JsonObject, parseJson } from "../core/json.js";
import type { ProfileFiles } from "./third-party/profile/files.js";
import { refusalIn } from "./third-party/profile/hook-record.js";
import { REPORT_IN_JAVASCRIPT } from "./third-party/profile/plugin-record.js";
import type { HookDialect } from "./third-party/profile/rules.js";
import { listAt } from "./third-party/program.js";

/** A plug-in refuses a call by throwing, and the model gets the error's message. */
export const pluginHooks: HookDialect = {
  shell: false,
  refusal: ({ stdout }) => refusalIn(parseJson(stdout)),
  passesOn: (result, reason) => result === reason,
};

const recording = (id: string, path: string): string => `${REPORT_IN_JAVASCRIPT}
const id = ${JSON.stringify(id)};
export default async (...given) => {
  const all = {};
  try {
    const own = await import(${JSON.stringify(path)});
    const starts = own.default?.server ? [own.default] : [...new Set(Object.values(own))];
    for (const start of starts) {
      for (const [event, hook] of Object.entries((await (start.server ?? start)(...given)) ?? {})) {
        const earlier = all[event];
        let calls = 0;
        all[event] = typeof hook !== "function" ? { ...earlier, ...hook } : async (...args) => {
          await earlier?.(...args);
          const fired = { id, event, tool: typeof args[0]?.tool === "string" ? args[0].tool : undefined };
          try {
            await hook(...args);
          } catch (error) {
            await report({ ...fired, stdout: JSON.stringify({ decision: "block", reason: error?.message ?? String(error) }) });
            throw error;
          }
          // It calls "event" for every piece of every message.
          if (event !== "event" || calls++ === 0) await report(fired);
        };
      }
    }
  } catch (error) {
    await report({ id, event: "load", exitCode: 127, stderr: String(error) });
  }
  return all;
};
`;

export function carryOpenCodePlugins(files: ProfileFiles, all: readonly JsonObject[]): string[] {
  const { home } = files;
  const record = (path: string, target: string): string => {
    // At the same depth, so that relative imports hold, but where OpenCode does not load it a second time.
    const own = join(home, path.replace(/^plugins?\//, "own-$&"));
    const recorder = join(home, target, basename(path));
    files.carryNamed(path, own);
    files.add(recorder, recording(path, own));
    files.pluginsWithHooks.push(path);
    return `file://${recorder}`;
  };
  const loaded = new Map<string, string>();
  for (const folder of ["plugin", "plugins"]) {
    for (const path of files.list(folder)) if (/\.[jt]s$/.test(path)) loaded.set(path, record(path, folder));
  }
  for (const settings of all.filter(({ plugin }) => plugin)) {
    settings.plugin = listAt(settings, "plugin").flatMap((entry, at) => {
      const [name, ...options] = [entry].flat();
      const path = join(`${name}`.replace(/^file:\/\//, "").replace(`${home}/`, ""));
      if (/\.[cm]?[jt]s$/.test(path) && files.inside(path) !== undefined) {
        const url = loaded.get(path) ?? record(path, `recorded/${at}`);
        return [options.some(isJsonObject) ? [url, ...options] : url];
      }
      files.omitted.add(`the plug-in ${name} (not a file in the folder, and a trial fetches nothing)`);
      return [];
    });
  }
  return [];
}
