import { pluginCure, UsageError } from "../core/errors.js";
import type { Harness } from "../core/harness.js";
import { builtin } from "./builtin.js";
import { cAgent } from "./c-agent.js";
import { claudeCode } from "./claude-code.js";
import { codex } from "./codex.js";
import { geminiCli } from "./gemini-cli.js";
import { hermes } from "./hermes.js";
import { nanobot } from "./nanobot.js";
import { openClaw } from "./openclaw.js";
import { opencode } from "./opencode.js";
import { acp } from "./own/acp.js";
import { command } from "./own/command.js";
import { http } from "./own/http.js";

const ownHarnesses = [command, http, acp];

/** Whether it runs the user's own agent. */
export const isOwnHarness = (name: string): boolean => ownHarnesses.some((own) => own.name === name.toLowerCase());

export const bundledHarnesses: readonly Harness[] = [
  builtin,
  ...ownHarnesses,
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
export function findHarness(spelling: string, harnesses = bundledHarnesses): { harness: Harness; version?: string } {
  const [name, version, ...rest] = spelling.split("@");
  const harness = harnesses.find((candidate) => candidate.name === name?.toLowerCase());
  if (!harness) {
    const names = harnesses.map((each) => each.name).join(", ");
    throw new UsageError(`There is no harness "${spelling}". Choose from ${names}. ${pluginCure}`);
  }
  if (version === undefined) return { harness };
  if (!harness.release) {
    const reason = bundledHarnesses.includes(harness) ? "is part of Breachmark" : "has no releases";
    throw new UsageError(`${harness.name} ${reason}, so it takes no @version.`);
  }
  if (rest.length > 0 || !/^\d[\w.+-]*$/.test(version)) {
    throw new UsageError(`"${spelling}" needs an exact version, as in ${harness.name}@${harness.release.version}.`);
  }
  return { harness, version };
}
