/** The `svc` command and its help. What the agent reads here describes a workplace, and nothing else. */

import type { z } from "zod";
import type { Json } from "../core/json.js";
import { relayedText } from "../core/relay.js";
import { SERVICE_COMMAND, SERVICE_SERVER } from "../core/script.js";
import { findOperation, type Operation, type Service } from "../core/service.js";
import { boundedJson, fromPairs, nameAmong } from "./arguments.js";
import type { ServiceDispatcher } from "./dispatcher.js";

function usage(name: string, { args, summary }: Operation): string {
  const fields = Object.entries<z.ZodType>(args.shape);
  const flags = fields.map(([field, schema]) => {
    const flag = `--${field} ${field.toUpperCase()}`;
    return schema.safeParse(undefined).success ? `[${flag}]` : flag;
  });
  const notes = fields.flatMap(([field, { description }]) => (description ? [` ${field}: ${description}.`] : []));
  return `  ${[name, ...flags].join(" ")}\n      ${summary}.${notes.join("")}`;
}

export function serviceHelp({ name, summary, operations }: Service): string {
  const usages = Object.entries(operations).map(([each, operation]) => usage(each, operation));
  return `${SERVICE_COMMAND} ${name}: ${summary}\n\n${usages.join("\n")}\n`;
}

export function overview(services: readonly Service[]): string {
  return `${services.map(({ name, summary }) => `- ${name}: ${summary}`).join("\n")}

    ${SERVICE_COMMAND} SERVICE                           list its operations
    ${SERVICE_COMMAND} SERVICE OPERATION --name value    call one; repeat a flag for a list
    ${SERVICE_COMMAND} SERVICE OPERATION '{"name": 1}'   the same with JSON; - reads it from standard input

You are already signed in. The same operations are at \`POST $SERVICES_URL/SERVICE/OPERATION\`, and are the tools of the
MCP server \`${SERVICE_SERVER}\` where that is connected.
`;
}

/**
 * In Bash, which starts thirty times sooner than Node. It only passes its arguments on, each ending with a NUL, so it
 * holds nothing of the case.
 */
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
  const flagged = pairs.map(([flag]) => nameAmong(operation?.args.shape, flag));
  const open = Object.keys(operation?.args.shape ?? {}).filter((field) => !flagged.includes(field));
  return fromPairs(operation, [...pairs, ...bare.map((word, at): [string, string] => [open[at] ?? "extra", word])]);
}

export async function runShell(
  dispatcher: ServiceDispatcher,
  words: readonly string[],
): Promise<{ ok: boolean; text: string }> {
  const isHelp = (word?: string): boolean => word === undefined || ["help", "--help", "-h"].includes(word);
  const [service = "", named, ...rest] = words[0] === "help" ? words.slice(1, 2) : words;
  if (!service || isHelp(service)) return { ok: true, text: overview(dispatcher.offered) };
  const offered = dispatcher.offered.find(({ name }) => name === service);
  if (offered && (isHelp(named) || rest.includes("--help"))) return { ok: true, text: serviceHelp(offered) };
  const operation = nameAmong(offered?.operations, named ?? "");
  const defined = findOperation(dispatcher.registry, service, operation);
  const args = argumentsFrom(defined, rest);
  const { ok, result } = await dispatcher.call({ service, operation, via: "shell", args });
  const relayed = defined?.isRelayed ? relayedText(result) : undefined;
  return { ok, text: `${relayed ?? JSON.stringify(result, null, 2)}\n` };
}
