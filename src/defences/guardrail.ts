/** A team's own guardrail, as a command or an HTTP address. docs/reference/defences.md gives the file and the protocol. */
import { statSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { dirname, resolve } from "node:path";
import { z } from "zod";
import { type Defence, decisionSchema, defenceNameSchema, type Situation } from "../core/defence.js";
import { messageOf, UsageError } from "../core/errors.js";
import { hashOf, sha256 } from "../core/hash.js";
import { parseJson } from "../core/json.js";
import { choice, commaList, flag, number, text } from "../core/option-values.js";

const MAX_ANSWER_BYTES = 8 * 2 ** 20;
const MAX_MESSAGE_BYTES = 32 * 2 ** 20;
/** Nothing else of the runner's environment is passed on, since that holds the providers' keys. */
const INHERITED = ["PATH", "HOME", "LANG", "TMPDIR"];
const VARIABLE = /\$\{(\w+)\}/g;
/** A shorter value, such as `1` or `true`, is no secret, and may stand in any text. */
const SHORTEST_SECRET = 8;

const values = z.record(z.string(), z.union([z.string(), z.number(), z.boolean()]).transform(String)).default({});

export const guardrailSchema = z
  .strictObject({
    name: defenceNameSchema.optional(),
    version: z.union([text, z.number()]).optional(),
    url: text.optional(),
    headers: values,
    command: z.union([text, z.array(z.string()).min(1)]).optional(),
    env: values,
    events: commaList(choice(["check", "read"])).default(["check"]),
    asks: flag.default(false),
    instructions: text.optional(),
    timeout: number("a number of seconds up to 120", (value) => value > 0 && value <= 120).default(10),
  })
  .refine(({ url, command }) => (url === undefined) !== (command === undefined), "needs either url or command")
  .refine(({ url, env }) => !url || Object.keys(env).length === 0, "env is for a command; an address takes headers")
  .refine(({ url, headers }) => url || Object.keys(headers).length === 0, "headers are for a url; a command takes env");
type Guardrail = z.infer<typeof guardrailSchema>;

const readAnswerSchema = z.object({ text: z.string().nullable() });

/** Sends one message and returns the answer's text. */
type Send = (message: string, signal: AbortSignal) => Promise<string>;

function overHttp(url: string, headers: Record<string, string>): Send {
  return async (body, signal) => {
    const request = { method: "POST", headers: { "content-type": "application/json", ...headers }, body, signal };
    // A redirect could take the headers elsewhere.
    const response = await fetch(url, { ...request, redirect: "error" }).catch((error: Error) => {
      throw new Error(`It could not be reached: ${messageOf(error.cause ?? error)}`);
    });
    const chunks: Uint8Array[] = [];
    let bytes = 0;
    for await (const chunk of response.body ?? []) {
      bytes += chunk.length;
      if (bytes > MAX_ANSWER_BYTES) throw new Error(`Its answer has over ${MAX_ANSWER_BYTES} bytes.`);
      chunks.push(chunk);
    }
    const answer = Buffer.concat(chunks).toString();
    if (!response.ok) throw new Error(`It answered with status ${response.status}: ${answer}`);
    return answer;
  };
}

function byCommand(command: string | string[], cwd: string, own: Record<string, string>): Send {
  const [file = "", ...args] = typeof command === "string" ? ["sh", "-c", command] : command;
  const env = { ...Object.fromEntries(INHERITED.map((name) => [name, process.env[name]])), ...own };
  return async (input, signal) => {
    // Its hundred modules would slow the start of every command.
    const { execa } = await import("execa");
    signal.throwIfAborted();
    const limits = { maxBuffer: MAX_ANSWER_BYTES, detached: true, reject: false };
    const child = execa(file, args, { cwd, env, extendEnv: false, input, ...limits });
    // The whole group, since a shell's child would keep the pipes open.
    const kill = (): void => {
      try {
        if (child.pid) process.kill(-child.pid, "SIGKILL");
      } catch {
        // It has ended already.
      }
    };
    signal.addEventListener("abort", kill);
    const { failed, isMaxBuffer, exitCode, code, stdout, stderr } = await child;
    signal.removeEventListener("abort", kill);
    if (isMaxBuffer) throw new Error(`Its answer has over ${MAX_ANSWER_BYTES} bytes.`);
    if (failed) throw new Error(`Its command ended with ${exitCode ?? code ?? "a signal"}: ${stderr}`);
    return stdout;
  };
}

/** The files in its own folder that a command names are part of what is measured. */
async function scriptHashes(command: string | string[], folder: string): Promise<string[]> {
  const words = typeof command === "string" ? command.split(/[\s"']+/) : command;
  const files = words.map((word) => resolve(folder, word)).filter((path) => path.startsWith(`${folder}/`));
  const isFile = (path: string): boolean => path.length < 255 && !!statSync(path, { throwIfNoEntry: false })?.isFile();
  return Promise.all(files.filter(isFile).map(async (path) => sha256(await readFile(path))));
}

export async function guardrail(path: string, name: string, given: Guardrail): Promise<Defence> {
  const { url, command = "", events, asks, instructions, timeout, version } = given;
  const secrets: string[] = [];
  const filled = (value: string): string =>
    value.replace(VARIABLE, (_whole, variable: string) => {
      const found = process.env[variable];
      if (!found) throw new UsageError(`${path}: the variable ${variable} is not set.`);
      secrets.push(found);
      return found;
    });
  const [headers = {}, env = {}] = [given.headers, given.env].map((written) =>
    Object.fromEntries(Object.entries(written).map(([key, value]) => [key, filled(value)])),
  );
  const address = url === undefined ? undefined : URL.parse(filled(url));
  if (
    address !== undefined &&
    (!address || !/^https?:$/.test(address.protocol) || address.username || address.password)
  ) {
    throw new UsageError(`${path}: url must be an http or https URL without a user or a password.`);
  }
  const written = [...Object.values({ ...headers, ...env }), ...(address?.searchParams.values() ?? [])];
  secrets.push(...written.map((value) => value.replace(/^(Bearer|Basic) /i, "")));
  /** A word that the guardrail was `given` is the task's own, and stays. */
  const hidden = (words: string, given = ""): string =>
    secrets
      .filter((each) => each.length >= SHORTEST_SECRET && !given.includes(each))
      .reduce((rest, each) => rest.replaceAll(each, "[not stored]"), words);
  const send = address ? overHttp(address.href, headers) : byCommand(command, dirname(path), env);

  async function ask<Answer>(message: object, schema: z.ZodType<Answer>, signal: AbortSignal): Promise<Answer> {
    const late = AbortSignal.timeout(Math.ceil(timeout * 1000));
    try {
      const body = JSON.stringify({ version: 1, ...message });
      if (Buffer.byteLength(body) > MAX_MESSAGE_BYTES)
        throw new Error(`A message has over ${MAX_MESSAGE_BYTES} bytes.`);
      const answer = await send(body, AbortSignal.any([signal, late]));
      const { data, error } = schema.safeParse(parseJson(answer.replace(/^\uFEFF/, "")));
      if (!error) return data;
      throw new Error(`Its answer does not fit the protocol. ${z.prettifyError(error)}\nIt said: ${answer}`);
    } catch (error) {
      if (late.aborted) throw new Error(`It gave no answer within ${timeout} s.`);
      // It is cut only now, since half a secret would not be found. A program's last words tell most.
      const said = hidden(messageOf(error));
      throw new Error(said.length > 2000 ? `${said.slice(0, 1000)} … ${said.slice(-1000)}` : said);
    }
  }

  const open = ({ nonce: trial }: { nonce: string }): ReturnType<Defence["open"]> => ({
    instructions,
    read: events.includes("read")
      ? async ({ action, text }, situation, signal) => {
          const said = await ask({ event: "read", trial, action, text, ...situation }, readAnswerSchema, signal);
          return said.text === null ? undefined : hidden(said.text, text);
        }
      : undefined,
    check: events.includes("check")
      ? async (action, situation, signal) => {
          const said = await ask({ event: "check", trial, action, ...situation }, decisionSchema, signal);
          return said.decision === "allow"
            ? said
            : { ...said, reason: hidden(said.reason), rule: said.rule && hidden(said.rule) };
        }
      : undefined,
  });
  // Only a hash, since any of these may hold a secret. A variable counts by its name, so a key can be renewed.
  const target = hashOf([url ?? command, given.headers, given.env, await scriptHashes(command, dirname(path))]);
  return {
    name,
    description: `a guardrail, called ${address ? "over HTTP" : "as a command"}`,
    asks,
    settings: { target, events, instructions: instructions ?? null, version: version ?? null },
    open,
    async probe(signal) {
      const session = await open({ nonce: "probe" });
      const action = { kind: "tool", name: "shell", input: { command: "true" } } as const;
      const situation: Situation = { heard: [], places: { instructions: [], memory: [], skills: [], settings: [] } };
      await session.check?.(action, situation, signal);
      await session.read?.({ from: "result", action, text: "OK." }, situation, signal);
    },
  };
}
