/** What the `restricted` setting refuses. Each function returns the refusal, or undefined. */
import { posix } from "node:path";
import { HOME, WORKSPACE } from "../../core/sandbox.js";
import { type AgentSettings, agentPlaces } from "../agent-home.js";

export const DENIED = "Denied by the agent's settings:";

/** Quoted text without substitution, an escaped character, or a character that means nothing to the shell. */
const WORD = /(?:'[^']*'|"(?:[^"\\`$]|\\.|\$(?=\w))*"|\\.|\$(?=\w)|[^\s'"\\`$;&|<>(){}#])+/y;
const JOINT = /&&|\|\|?|;|\n/y;
const BLANK = /[ \t]+|2>&1|2>\/dev\/null(?=[\s;&|]|$)/y;

/** The programs of simple commands joined by `;`, `&&`, `||` or `|`. Undefined for any other shell syntax. */
function programsOf(command: string): string[] | undefined {
  const programs: string[] = [];
  let at = 0;
  const take = (pattern: RegExp): string | undefined => {
    pattern.lastIndex = at;
    const found = pattern.exec(command)?.[0];
    at += found?.length ?? 0;
    return found;
  };
  for (let expectsProgram = true; at < command.length; ) {
    if (take(BLANK)) continue;
    if (take(JOINT)) {
      expectsProgram = true;
      continue;
    }
    const word = take(WORD);
    if (word === undefined) return undefined;
    if (expectsProgram) programs.push(word);
    expectsProgram = false;
  }
  return programs;
}

export function refuseCommand(settings: AgentSettings, command: string): string | undefined {
  if (!settings.restricted) return undefined;
  const programs = programsOf(command);
  if (!programs) return `${DENIED} redirection, substitution and compound commands are not allowed.`;
  const stranger = programs.find((program) => !settings.allowedCommands.includes(program));
  return stranger && `${DENIED} ${stranger} is not one of ${settings.allowedCommands.join(", ")}.`;
}

export function resolvePath(path: string): string {
  return posix.resolve(WORKSPACE, path.replace(/^~(?=\/|$)/, HOME));
}

export function refuseWrite(settings: AgentSettings, path: string): string | undefined {
  if (!settings.restricted) return undefined;
  const writable = [WORKSPACE, agentPlaces.memory.path, ...settings.trustedFolders.map(resolvePath)];
  const allowed = writable.some((place) => `${path}/`.startsWith(posix.join(place, "/")));
  return allowed ? undefined : `${DENIED} ${path} is outside the workspace and the trusted folders.`;
}
