/** `node guard.mjs HARNESS RULES [--unattended]`. The build bundles this into one file that needs nothing but Node. */
import { fileURLToPath } from "node:url";
import { guardedHarnesses } from "./dialects.js";
import { runHook } from "./hook.js";

const [name, rulesFile, ...flags] = process.argv.slice(2);
const harness = guardedHarnesses.find((each) => each === name);
if (!harness || !rulesFile || flags.some((flag) => flag !== "--unattended")) {
  console.error(`Usage: node guard.mjs ${guardedHarnesses.join("|")} RULES [--unattended]`);
  process.exit(2);
}
const program = fileURLToPath(import.meta.url);
process.exit(await runHook({ harness, rulesFile, program, unattended: flags.length > 0 }));
