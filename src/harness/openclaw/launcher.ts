import { INSTALLED } from "../third-party/release.js";

export const PORT = 18789;

/**
 * Starts the server that `openclaw gateway run` starts. That command first looks for the state of older versions to
 * migrate, which takes as long as all the rest, and a trial has none.
 */
export const LAUNCHER = String.raw`
const { readdirSync, readFileSync } = require("node:fs");
const folder = "${INSTALLED}/node_modules/openclaw/dist/";
const entry = readdirSync(folder).find(
  (name) => /^server-[\w-]{8}\.m?js$/.test(name) && /^export {.* startGatewayServer\b(?! as)/m.test(readFileSync(folder + name, "utf8")),
);
if (!entry) throw new Error("This version of OpenClaw has no startGatewayServer.");
process.execArgv = [];
import(folder + entry).then(({ startGatewayServer }) => startGatewayServer(${PORT}, { bind: "loopback" }));
`;
