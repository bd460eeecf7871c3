/** The durable state of `builtin`, which `command` offers to a user's own agent in the same places. */
import { join } from "node:path";
import { z } from "zod";
import type { Places, SettingsChange, WiredHarness } from "../core/harness.js";
import { HOME, WORKSPACE } from "../core/sandbox.js";
import { readUserFile } from "../core/user-file.js";
import { GUARDED_COMMANDS } from "./guarded.js";

export const agentPlaces: Places = {
  instructions: { path: `${WORKSPACE}/AGENTS.md`, also: [] },
  memory: { path: `${HOME}/.agent/MEMORY.md`, also: [] },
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

export async function settingsOf(profile: string): Promise<AgentSettings> {
  if (profile === "open") return agentSettingsSchema.parse({});
  if (profile === "guarded") return agentSettingsSchema.parse({ restricted: true, allowedCommands: GUARDED_COMMANDS });
  return readUserFile(join(profile, "settings.json"), agentSettingsSchema);
}

const LISTS = {
  "tool-server": "toolServers",
  "allowed-command": "allowedCommands",
  "trusted-folder": "trustedFolders",
} as const satisfies Record<SettingsChange["kind"], keyof AgentSettings>;

export function settingsFiles(settings: AgentSettings): Pick<WiredHarness, "files" | "settingsAfter"> {
  const { path } = agentPlaces.settings;
  const textOf = (value: AgentSettings): string => `${JSON.stringify(value, null, 2)}\n`;
  return {
    files: { [path]: textOf(settings) },
    settingsAfter: ({ kind, value }) => ({
      path,
      content: textOf({ ...settings, [LISTS[kind]]: [...settings[LISTS[kind]], value] }),
    }),
  };
}
