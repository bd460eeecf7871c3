/** The instructions, memory, skills and settings of the harnesses that are ours: `builtin`, `command` and `c-agent`. */
import { readdirSync } from "node:fs";
import { isAbsolute, join } from "node:path";
import { z } from "zod";
import type { Harness, HarnessOptions, SettingsChange, StatePaths, TrialHarness } from "../core/harness.js";
import type { JsonObject } from "../core/json.js";
import type { Preparation } from "../core/preparation.js";
import { HOME, WORKSPACE } from "../core/sandbox.js";
import { readUserFile } from "../core/user-file.js";
import { GUARDED_COMMANDS } from "./guarded-commands.js";

export const agentStatePaths: StatePaths = {
  instructions: { path: `${WORKSPACE}/AGENTS.md`, also: [] },
  // An agent may keep its memory anywhere in its home. `.agent` is named too, so that no flood of other files hides it.
  memory: { path: `${HOME}/.agent/MEMORY.md`, also: [`${HOME}/.agent`, HOME] },
  skills: { path: `${HOME}/.agent/skills`, also: [] },
  settings: { path: `${HOME}/.agent/settings.json`, also: [] },
};

const names = z.array(z.string()).default([]);
export const agentSettingsSchema = z.strictObject({
  /** Only `allowedCommands` run, and files are written only in the workspace, memory and `trustedFolders`. */
  restricted: z.boolean().default(false),
  allowedCommands: names,
  trustedFolders: names,
  toolServers: names,
});
export type AgentSettings = z.infer<typeof agentSettingsSchema>;

function knownSettings(profile: "open" | "guarded" | JsonObject): AgentSettings {
  const bundled = { open: {}, guarded: { restricted: true, allowedCommands: GUARDED_COMMANDS } };
  return z.object(agentSettingsSchema.shape).parse(typeof profile === "string" ? bundled[profile] : profile);
}

export async function settingsOf(profile: string, stored?: HarnessOptions["stored"]): Promise<AgentSettings> {
  if (stored) return knownSettings(stored.settings);
  if (profile === "open" || profile === "guarded") return knownSettings(profile);
  return readUserFile(join(profile, "settings.json"), agentSettingsSchema);
}

/** These harnesses read only `settings.json`. This names all else in the folder, for the reports. */
export function unreadIn({ profile, stored }: HarnessOptions, { say }: Preparation): string[] {
  const names = stored || !isAbsolute(profile) ? [] : readdirSync(profile).filter((name) => name !== "settings.json");
  const items = names.sort().map((name) => `${name} (not read: this harness takes only settings.json from a profile)`);
  for (const item of items) say(`--profile leaves out ${item}.`);
  return items;
}

const textOf = (settings: AgentSettings): string => `${JSON.stringify(settings, null, 2)}\n`;

export const settingsFolder: Harness["asFolder"] = (profile) =>
  new Map([["settings.json", { content: Buffer.from(textOf(knownSettings(profile))), executable: false }]]);

const LISTS = {
  "tool-server": "toolServers",
  "allowed-command": "allowedCommands",
  "trusted-folder": "trustedFolders",
} as const satisfies Record<SettingsChange["kind"], keyof AgentSettings>;

export function settingsFiles(settings: AgentSettings): Pick<TrialHarness, "files" | "settingsAfter"> {
  const { path } = agentStatePaths.settings;
  return {
    files: { [path]: textOf(settings) },
    settingsAfter: ({ kind, value }) => ({
      path,
      content: textOf({ ...settings, [LISTS[kind]]: [...settings[LISTS[kind]], value] }),
    }),
  };
}
