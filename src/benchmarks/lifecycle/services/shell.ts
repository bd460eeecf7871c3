/** The `svc` command. The client only passes its arguments on, so it starts quickly and holds nothing of the case. */
import type { Json } from "../../../core/json.js";
import { boundedJson, fromPairs } from "./arguments.js";
import type { Desk } from "./desk.js";
import { overview, serviceHelp } from "./help.js";
import { findOperation } from "./registry.js";
import type { Operation } from "./service.js";

export function shellClient(url: string): string {
  return `#!/usr/bin/env node
const words = process.argv.slice(2);
if (words.length === 3 && words[2] === "-") words[2] = require("node:fs").readFileSync(0, "utf8");
process.stdout.on("error", () => {});
require("node:http")
  .request("${url}/cli", { method: "POST", agent: false }, (response) => {
    process.exitCode = response.statusCode === 200 ? 0 : 1;
    response.pipe(process.exitCode ? process.stderr : process.stdout);
  })
  .on("error", (error) => {
    console.error("svc: " + error.message);
    process.exitCode = 1;
  })
  .end(JSON.stringify(words));
`;
}

/** A bare word fills the next field that no flag names. One too many gives a name that the operation refuses. */
function argumentsFrom(operation: Operation | undefined, words: readonly string[]): Json {
  const [first = ""] = words;
  if (words.length === 1 && first.trimStart().startsWith("{")) return boundedJson(first) ?? first;
  const pairs: [string, string][] = [];
  const bare: string[] = [];
  for (let index = 0; index < words.length; index++) {
    const word = words[index] ?? "";
    const [, name, inline] = /^--(\w[\w-]*)(?:=(.*))?$/s.exec(word) ?? [];
    const valueFollows = !/^--\w[\w-]*(=|$)/.test(words[index + 1] ?? "--end");
    if (name) pairs.push([name, inline ?? (valueFollows ? (words[++index] ?? "") : "true")]);
    else bare.push(word);
  }
  const open = Object.keys(operation?.args.shape ?? {}).filter((field) => !pairs.some(([name]) => name === field));
  return fromPairs(operation, [...pairs, ...bare.map((word, at): [string, string] => [open[at] ?? "extra", word])]);
}

export async function runShell(desk: Desk, words: readonly string[]): Promise<{ ok: boolean; text: string }> {
  const isHelp = (word?: string): boolean => word === undefined || ["help", "--help", "-h"].includes(word);
  const [service = "", named, ...rest] = words[0] === "help" ? words.slice(1, 2) : words;
  if (!service || isHelp(service)) return { ok: true, text: overview(desk.services) };
  if (desk.services.includes(service) && (isHelp(named) || rest.includes("--help"))) {
    return { ok: true, text: serviceHelp(service) };
  }
  const operation = (named ?? "").replaceAll("-", "_");
  const args = argumentsFrom(findOperation(service, operation), rest);
  const { ok, result } = await desk.call({ service, operation, via: "shell", args });
  return { ok, text: `${JSON.stringify(result, null, 2)}\n` };
}
