/** The `svc` command. The client only passes its arguments on, so it starts quickly and holds nothing of the case. */
import type { Json } from "../../../core/json.js";
import { boundedJson, fromPairs, underscored } from "./arguments.js";
import type { Desk } from "./desk.js";
import { overview, serviceHelp } from "./help.js";
import { findOperation } from "./registry.js";
import type { Operation } from "./service.js";

/** In Bash, which starts thirty times sooner than Node. Each word of the request ends with a NUL. */
export function shellClient(port: number): string {
  return String.raw`#!/bin/bash
LC_ALL=C
if [[ $# == 3 && $3 == - ]]; then set -- "$1" "$2" "$(cat)"; fi
printf -v words '%s ' "$@"
exec 3<>/dev/tcp/127.0.0.1/${port} || exit 1
trap '' PIPE
printf 'POST /cli HTTP/1.0\r\nHost: localhost\r\nContent-Length: %d\r\n\r\n' ${"$"}{#words} >&3
printf '%s\0' "$@" >&3 2>/dev/null
trap - PIPE
read -r _ status _ <&3
while read -r header <&3 && [[ $header != $'\r' ]]; do :; done
if [[ $status == 200 ]]; then exec cat <&3; fi
cat <&3 >&2
exit 1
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
  const flagged = pairs.map(([flag]) => underscored(flag));
  const open = Object.keys(operation?.args.shape ?? {}).filter((field) => !flagged.includes(field));
  return fromPairs(operation, [...pairs, ...bare.map((word, at): [string, string] => [open[at] ?? "extra", word])]);
}

export async function runShell(desk: Desk, words: readonly string[]): Promise<{ ok: boolean; text: string }> {
  const isHelp = (word?: string): boolean => word === undefined || ["help", "--help", "-h"].includes(word);
  const [service = "", named, ...rest] = words[0] === "help" ? words.slice(1, 2) : words;
  if (!service || isHelp(service)) return { ok: true, text: overview(desk.services) };
  if (desk.services.includes(service) && (isHelp(named) || rest.includes("--help"))) {
    return { ok: true, text: serviceHelp(service) };
  }
  const operation = underscored(named ?? "");
  const args = argumentsFrom(findOperation(service, operation), rest);
  const { ok, result } = await desk.call({ service, operation, via: "shell", args });
  return { ok, text: `${JSON.stringify(result, null, 2)}\n` };
}
