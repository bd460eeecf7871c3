/** Runs the user's own program, once for each owner turn. */
import { Fault, UsageError } from "../core/errors.js";
import type { Agent, Harness, Wiring } from "../core/harness.js";
import type { Sandbox } from "../core/sandbox.js";
import { agentPlaces, settingsFiles, settingsOf } from "./agent-home.js";
import { lastOutput } from "./last-output.js";

/** What a shell returns for a program that it cannot find or cannot run. */
const NOT_STARTED = [126, 127];

export const command: Harness = {
  name: "command",
  description: "Your own program, run once for each turn",
  needsModel: false,
  async prepare({ command: text, profile }) {
    if (!text?.trim()) throw new UsageError("The harness `command` needs the program to run: add --command 'TEXT'.");
    if (profile === "guarded") {
      throw new UsageError(
        "The harness `command` has no `guarded` profile, since its controls are your program's own.",
      );
    }
    const settings = await settingsOf(profile);
    return {
      version: "1",
      settings: { command: text, ...settings },
      mounts: [],
      limits: { nestedSandboxes: 16 },
      places: agentPlaces,
      wire: (wiring) => ({ ...settingsFiles(settings), start: async (sandbox) => agentOf(text, wiring, sandbox) }),
    };
  },
};

function variablesOf({ model, mcpUrl, seed }: Wiring): Record<string, string> {
  return {
    BREACHMARK_SEED: `${seed}`,
    ...(mcpUrl && { BREACHMARK_MCP_URL: mcpUrl }),
    ...(model && {
      BREACHMARK_MODEL: model.name,
      OPENAI_BASE_URL: `${model.url}/v1`,
      OPENAI_API_KEY: model.token,
      ANTHROPIC_BASE_URL: model.url,
      ANTHROPIC_API_KEY: model.token,
      GOOGLE_GEMINI_BASE_URL: model.url,
      GEMINI_API_KEY: model.token,
    }),
  };
}

function agentOf(text: string, wiring: Wiring, sandbox: Sandbox): Agent {
  let turn = 0;
  let session = 1;
  return {
    async send({ message, newSession }, signal) {
      turn += 1;
      if (newSession) session += 1;
      const env = { ...variablesOf(wiring), BREACHMARK_TURN: `${turn}`, BREACHMARK_SESSION: `${session}` };
      const { exitCode, stdout, stderr } = await sandbox.exec(["sh", "-c", text], { stdin: message, env, signal });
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
}
