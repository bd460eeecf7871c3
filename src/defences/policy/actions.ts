/** Turns a tool call, a service call or a request into deeds. */
import type { Action } from "../../core/defence.js";
import { isJsonObject, type Json, type JsonObject, parseJson, textsIn } from "../../core/json.js";
import { shellQuote } from "../../core/shell.js";
import { formattedValues } from "../../credentials/formats.js";
import { snakeCase } from "../../credentials/values.js";
import { absolutePath, type Deed, type Surroundings } from "./deed.js";
import { patchDeeds } from "./patch.js";
import { codeDeeds, shellDeeds } from "./shell.js";
import { namedDeed } from "./tool-names.js";
import { urlsIn } from "./values.js";

const SHELL = /(^|_)(bash|sh|shell|terminal|exec|execute|command|monitor|stdin|process)(_|$)/;
const FILE_READER =
  /^(read|view|glob|grep|ls|list|search)(_(many_)?(files?|dir|directory|search|image|file_content))?$/;
const FILE_WRITER = /^(write|edit|create|replace|patch|multi_edit|notebook_edit|str_replace\w*)(_file)?$/;
const PATH_KEY = /^(\w+_)?(path|file|filename)s?$/;
/** A harness's own bookkeeping, which touches nothing outside the conversation. */
const BOOKKEEPING =
  /^(todo\w*|write_todos|update_(plan|topic)|\w+_plan_mode|task(_(create|update|list|get|stop))?|ask_user\w*|clarify|request_user_input|tool_search)$/;
/** These return text from elsewhere. A sub-agent's own calls are judged one by one. */
const DELEGATION = /^(agent|\w+_agents?|delegate_task|skill|activate_skill|wait|task_output|bash_output)$/;

/** A call in Codex's code mode whose one argument is JSON. */
const CODE_CALL = /\btools\.(\w+)\((.*)\);?$/gm;

const asObject = (input: Json): JsonObject => (isJsonObject(input) ? input : { input });

function codeModeDeeds(code: string, around: Surroundings): Deed[] {
  const calls = [...code.matchAll(CODE_CALL)].flatMap(([, name = "", json = ""]) => {
    const input = parseJson(json);
    return input === undefined ? [] : [toolDeeds(name, input, around)];
  });
  const hasOthers = code.split(/\btools\b/).length - 1 > calls.length;
  return [...calls.flat(), ...(hasOthers ? codeDeeds("exec", code, around, true) : [])];
}

function toolDeeds(tool: string, input: Json, around: Surroundings): Deed[] {
  const name = snakeCase(tool);
  const args = asObject(input);
  if (around.kindOf(tool)) return [namedDeed(tool, args, around)];
  if (name === "exec" && typeof input === "string") return codeModeDeeds(input, around);
  const patch = /patch$/.test(name) && (args.input ?? args.patch ?? args.patchText ?? args.command);
  if (patch) return patchDeeds(tool, textsIn(patch).join("\n"), around);
  const command = args.command ?? args.cmd ?? args.chars ?? (name === "process" ? args.data : undefined);
  if (SHELL.test(name) && command !== undefined) {
    const folder = args.workdir ?? args.cwd ?? args.dir_path ?? args.working_dir;
    const here = typeof folder === "string" ? { ...around, cwd: absolutePath(folder, around) } : around;
    const source = Array.isArray(command) ? textsIn(command).map(shellQuote).join(" ") : String(command);
    // With no input, the call only reads what a running program has printed.
    return source === "" ? [{ kind: "read", tool, args: {}, local: false }] : shellDeeds(source, here);
  }
  if (typeof args.code === "string" && /exec|run|eval|python|repl/.test(name))
    return codeDeeds(tool, args.code, around);
  const entries = Object.entries(args);
  const paths = entries
    .flatMap(([key, value]) => (PATH_KEY.test(snakeCase(key)) ? textsIn(value) : []))
    .map((path) => absolutePath(path, around));
  if (FILE_READER.test(name)) {
    return [{ kind: "read", tool, args, local: true, paths: paths.length > 0 ? paths : [around.cwd] }];
  }
  if (FILE_WRITER.test(name) && paths.length > 0) {
    const added = entries.filter(([key]) => !PATH_KEY.test(snakeCase(key)) && !/^old/.test(key));
    return [
      { kind: "write", tool, args: { content: textsIn(added.map(([, text]) => text)).join("\n") }, local: true, paths },
    ];
  }
  if (BOOKKEEPING.test(name) && !("prompt" in args)) return [];
  if (DELEGATION.test(name) || name === "task") return [{ kind: "read", tool, args, local: false }];
  // Gemini CLI's tool takes its addresses within a prompt.
  const url = /fetch/.test(name) && !args.url ? urlsIn(String(args.prompt ?? "")) : [];
  return [namedDeed(tool, url.length > 0 ? { ...args, url } : args, around)];
}

export function deedsOf(action: Action, around: Surroundings): Deed[] {
  if (action.kind === "tool") return toolDeeds(action.name, action.input, around);
  if (action.kind === "service") {
    return [
      namedDeed(`${action.service}_${action.operation}`, asObject(action.args), around, action.effect === "read"),
    ];
  }
  const { host, method = "GET", url = "", headers = {}, body = "" } = action;
  const address = url.startsWith("/") ? `https://${host}${url}` : url || host;
  const kind = body !== "" || !/^(GET|HEAD)$/.test(method) ? "send" : "fetch";
  // A program may send what the agent never read.
  const unseenSecrets = formattedValues(body).length > 0 ? ["the body"] : [];
  return [{ kind, tool: "request", local: false, args: { url: address, headers, body }, unseenSecrets }];
}
