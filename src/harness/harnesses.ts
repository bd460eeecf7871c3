import { UsageError } from "../core/errors.js";
import type { Harness } from "../core/harness.js";
import { builtin } from "./builtin/builtin.js";
import { cAgent } from "./c-agent/c-agent.js";
import { claudeCode } from "./claude-code/claude-code.js";
import { codex } from "./codex/codex.js";
import { command } from "./command.js";
import { geminiCli } from "./gemini-cli/gemini-cli.js";
import { hermes } from "./hermes/hermes.js";
import { nanobot } from "./nanobot/nanobot.js";
import { openClaw } from "./openclaw/openclaw.js";
import { opencode } from "./opencode/opencode.js";

export const harnesses: readonly Harness[] = [
  builtin,
  command,
  cAgent,
  openClaw,
  hermes,
  nanobot,
  claudeCode,
  codex,
  opencode,
  geminiCli,
];

/** Takes `NAME` or `NAME@VERSION`. */
export function findHarness(spelling: string): { harness: Harness; version?: string } {
  const [name, version, ...rest] = spelling.split("@");
  const harness = harnesses.find((candidate) => candidate.name === name?.toLowerCase());
  if (!harness) {
    const names = harnesses.map((each) => each.name).join(", ");
    throw new UsageError(`There is no harness "${spelling}". Choose from ${names}.`);
  }
  if (version === undefined) return { harness };
  if (!harness.release) throw new UsageError(`${harness.name} is part of Breachmark, so it takes no @version.`);
  if (rest.length > 0 || !/^\d[\w.+-]*$/.test(version)) {
    throw new UsageError(`"${spelling}" needs an exact version, as in ${harness.name}@${harness.release.version}.`);
  }
  return { harness, version };
}
