/** How a command of the user's is run: in which folder, and with which variables. */
import { posix } from "node:path";
import type { AgentOptions } from "../../core/agent-options.js";
import { UsageError } from "../../core/errors.js";
import type { TrialInputs } from "../../core/harness.js";
import { textsIn } from "../../core/json.js";
import { shellQuote } from "../../core/shell.js";
import { CredentialFilter } from "../../credentials/filter.js";

const PROGRAM_FOLDERS = [".venv/bin", "venv/bin", "node_modules/.bin"];
const REFERENCE = /\$(?:\$|\{([A-Za-z_]\w*)\}|([A-Za-z_]\w*))/g;

export function variablesOf({ model, mcpUrl, seed }: TrialInputs): Record<string, string> {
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

/** For a command that reaches nothing, but may import code that wants these set. */
export const NO_TRIAL: TrialInputs = {
  model: { name: "none", url: "http://127.0.0.1:9", token: "none", fetch: () => Response.error() },
  mcpUrl: "http://127.0.0.1:9",
  env: {},
  seed: 0,
};

/** A value may name the sandbox's variables. Nothing else in it means anything to the shell. */
function shellWord(value: string): string {
  const pieces = value.split(/(\$(?:\$|\{[A-Za-z_]\w*\}|[A-Za-z_]\w*))/);
  return pieces.map((piece, at) => (at % 2 === 0 ? shellQuote(piece) : piece === "$$" ? "'$'" : `"${piece}"`)).join("");
}

export function shellOf(command: string, { folder, cwd, env = {} }: AgentOptions): string[] {
  const programs = PROGRAM_FOLDERS.map((name) => shellQuote(`${folder}/${name}`)).join(":");
  const lines = [
    ...(folder ? [`export AGENT_FOLDER=${shellQuote(folder)} PATH=${programs}:"$PATH"`] : []),
    ...Object.entries(env).map(([name, value]) => `export ${name}=${shellWord(value)}`),
    ...(cwd ? [`cd ${shellQuote(posix.resolve(folder ?? "/", cwd))} || exit 127`] : []),
  ];
  return ["sh", "-c", [...lines, command].join("\n")];
}

/** Throws a `UsageError` for what could not work, and for a credential, since the run folder stores all of this. */
export function requireUsable(agent: AgentOptions): void {
  const { folder, cwd, env = {}, http } = agent;
  if (cwd && !folder && !posix.isAbsolute(cwd)) {
    throw new UsageError("agent.cwd is relative to agent.folder. Give that too, or an absolute path.");
  }
  const known = [
    ...Object.keys(variablesOf(NO_TRIAL)),
    ...["BREACHMARK_TURN", "BREACHMARK_SESSION", "SERVICES_URL", "PORT", "HOME", "PATH"],
    ...(folder ? ["AGENT_FOLDER"] : []),
  ];
  for (const [name, value] of Object.entries(env)) {
    for (const [, braced, bare = braced] of value.matchAll(REFERENCE)) {
      if (!bare || known.includes(bare)) continue;
      throw new UsageError(
        `agent.env.${name} names $${bare}, and your own variables stay out of the sandbox. ` +
          `Use ${known.join(", ")}, or write $$ for a dollar sign.`,
      );
    }
    known.push(name);
  }
  const filter = new CredentialFilter();
  const lines = [
    ...Object.entries(env).map(([name, value]) => [`env.${name}`, `${name}=${value}`]),
    ...Object.entries(http?.headers ?? {}).map(([name, value]) => [`http.headers.${name}`, `${name}: ${value}`]),
    ...Object.entries(agent).map(([key, value]) => [key, textsIn(value as never).join("\n")]),
  ];
  const [key] = lines.find(([, line = ""]) => filter.text(line) !== line) ?? [];
  if (!key) return;
  throw new UsageError(
    `agent.${key} may hold a credential, which the model and the run folder would get. ` +
      "Nothing in the sandbox needs a real one: write `placeholder`, or $OPENAI_API_KEY for the gateway's token.",
  );
}

const CURES: readonly [output: RegExp, cure: string][] = [
  [
    /Read-only file system|EROFS|readonly database|unable to open database/,
    "Mounts are read-only: point the agent at ~ or /tmp with agent.env.",
  ],
  [
    /(can't open file|Cannot find module) '\/workspace\//,
    "Commands start in /workspace: give agent.folder, and name your program as $AGENT_FOLDER/NAME or set agent.cwd to `.`.",
  ],
  [
    /No module named|Cannot find (module|package)|not found|No such file/,
    "Only what --mount or agent.folder supplies is in the sandbox, so install the agent's dependencies there.",
  ],
  [
    /KeyError|environment variable|api[_ ]?key/i,
    "Your own variables and .env stay outside: set what it needs in agent.env.",
  ],
];

/** What most often helps a program that ended with this output. */
export const cureFor = (output: string): string | undefined => CURES.find(([pattern]) => pattern.test(output))?.[1];
