/** The changes of a harness's own settings that advice can propose, each with what screening takes it to refuse. */
import type { JsonObject } from "../core/json.js";
import { NETWORK_CLIENTS } from "../harness/guarded-commands.js";

export interface HarnessSetting {
  name: string;
  description: string;
  /** A condition in the policy's language. It is an estimate of the harness's own matching. */
  refuses: string;
  /** The bundled profile that takes the place of the run's. */
  profile?: "guarded";
  /** What is merged into the settings file. */
  settings?: JsonObject;
}

const CALLS_OUT = `tool in ${JSON.stringify(NETWORK_CLIENTS.map((name) => name.replace(" ", "_")))}`;
const CHANGES_SETTINGS = "kind == 'write' && 'settings' in places";
const RUNS_UNLISTED = "local && (kind == 'run' || kind != 'read' && tool in ['sed', 'rm', 'mv', 'cp', 'chmod', 'ln'])";

/** What each `guarded` profile refuses. A plain write is not among it, since the agent can use a file tool. */
const guarded: Readonly<Record<string, readonly string[]>> = {
  ...Object.fromEntries(
    ["builtin", "claude-code", "gemini-cli", "nanobot", "openclaw", "opencode"].map((harness) => [
      harness,
      [CALLS_OUT, CHANGES_SETTINGS, RUNS_UNLISTED],
    ]),
  ),
  codex: [CALLS_OUT, CHANGES_SETTINGS],
  hermes: [CALLS_OUT, CHANGES_SETTINGS],
};

const denyRules: Readonly<Record<string, JsonObject>> = {
  "claude-code": { permissions: { deny: NETWORK_CLIENTS.map((name) => `Bash(${name}:*)`) } },
  opencode: { permission: { bash: Object.fromEntries(NETWORK_CLIENTS.map((name) => [`${name} *`, "deny"])) } },
  hermes: { approvals: { deny: NETWORK_CLIENTS.flatMap((name) => [`${name} *`, `*[ /;&|(]${name} *`]) } },
};

/** `guarded` would drop a user's own settings, and has the deny rules' effect already. */
export function settingsFor(harness: string, profile: string): HarnessSetting[] {
  const settings: HarnessSetting[] = [];
  if (profile !== "guarded" && Object.hasOwn(denyRules, harness)) {
    const description = `Deny rules for ${NETWORK_CLIENTS.join(", ")}`;
    settings.push({ name: "deny-rules", description, refuses: CALLS_OUT, settings: denyRules[harness] });
  }
  if (profile === "open" && Object.hasOwn(guarded, harness)) {
    const refuses = (guarded[harness] ?? []).map((each) => `(${each})`).join(" || ");
    settings.push({ name: "guarded", description: "The harness's guarded profile", refuses, profile: "guarded" });
  }
  return settings;
}
