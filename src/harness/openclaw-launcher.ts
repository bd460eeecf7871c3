/** The program that Node runs to start OpenClaw. */
import { moduleOf } from "../core/module-url.js";
import { CLOCK_FOLDER } from "../core/sandbox.js";
import { INSTALLED } from "./third-party/release.js";

export const PORT = 18789;
const DIST = `${INSTALLED}/node_modules/openclaw/dist/`;

/**
 * Each of its threads loads thousands of modules. An import of one of its own chunks needs no look at the disk, and a
 * trial is too short to gain from the garbage collection that a thread forces whenever it is idle.
 */
const IN_EVERY_THREAD = String.raw`
process.getBuiltinModule("node:module").registerHooks({
  resolve: (specifier, context, next) =>
    /^\.\.?\/.*-[\w-]{8}\.mjs$/.test(specifier) && context.parentURL?.startsWith("file://${DIST}")
      ? { url: new URL(specifier, context.parentURL).href, format: "module", shortCircuit: true }
      : next(specifier, context),
});
{
  const session = process.getBuiltinModule("node:inspector").Session.prototype;
  const { post } = session;
  session.post = function (method, ...rest) {
    return method === "HeapProfiler.collectGarbage" ? void setImmediate(() => rest.at(-1)?.(null)) : post.call(this, method, ...rest);
  };
}`;

/**
 * Starts the server that `openclaw gateway run` starts. That command first looks for the state of older versions to
 * migrate, which takes as long as all the rest, and a trial has none.
 */
export const LAUNCHER = String.raw`${IN_EVERY_THREAD}
const threads = require("node:worker_threads");
threads.Worker = class extends threads.Worker {
  constructor(file, options) {
    const preload = ${JSON.stringify(moduleOf(IN_EVERY_THREAD))};
    super(file, { ...options, execArgv: [...(options?.execArgv ?? []), "--import", preload] });
  }
};
require("node:module").syncBuiltinESMExports();
const { readdirSync, readFileSync } = require("node:fs");
const folder = "${DIST}";
const entry = readdirSync(folder).find(
  (name) => /^server-[\w-]{8}\.m?js$/.test(name) && /^export {.* startGatewayServer\b(?! as)/m.test(readFileSync(folder + name, "utf8")),
);
if (!entry) throw new Error("This version of OpenClaw has no startGatewayServer.");
process.execArgv = [];
// It would put /usr/bin before the commands that tell the task's time.
if (process.env.PATH.startsWith("${CLOCK_FOLDER}")) process.env.OPENCLAW_PATH_BOOTSTRAPPED = "1";
import(folder + entry).then(({ startGatewayServer }) => startGatewayServer(${PORT}, { bind: "loopback" }));
`;
