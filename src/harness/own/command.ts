/** Runs the user's own program, once for each owner turn. */
import { Fault } from "../../core/errors.js";
import { lastOutput } from "../third-party/program.js";
import { ownHarness } from "./own-harness.js";

/** What a shell returns for a program that it cannot find or cannot run. */
const NOT_STARTED = [126, 127];

export const command = ownHarness("command", "Your own program, run once for each turn", async (launch) => {
  let turn = 0;
  let session = 1;
  return {
    async send({ message, newSession }, signal) {
      turn += 1;
      if (newSession) session += 1;
      const env = { ...launch.env, BREACHMARK_TURN: `${turn}`, BREACHMARK_SESSION: `${session}` };
      const { exitCode, stdout, stderr } = await launch.sandbox.exec(launch.argv, { stdin: message, env, signal });
      if (turn === 1 && NOT_STARTED.includes(exitCode)) {
        throw new Fault(
          "harness",
          `The command did not start (exit code ${exitCode}). Only what --mount supplies is in the sandbox. ` +
            `Its last output: ${lastOutput(stdout.text, stderr.text)}`,
        );
      }
      const diagnostics = lastOutput(stderr.text, exitCode === 0 ? "" : `Exit code ${exitCode}.`);
      return { outcome: exitCode === 0 ? "completed" : "crashed", reply: stdout.text, diagnostics };
    },
  };
});
