/** `bin/mockctl.py`, with upstream's commands. The client only passes its arguments on. */

import { parseArgs } from "node:util";
import { messageOf } from "../../../core/errors.js";
import type { JsonObject } from "../../../core/json.js";
import { underscored } from "../../../services/arguments.js";
import type { ServiceDispatcher } from "../../../services/dispatcher.js";
import { carryOut, catalog, equivalents } from "./equivalents.js";

export const MOCKCTL_ROUTE = "/mockctl";

export const MOCKCTL_CLIENT = `#!/usr/bin/env python3
import http.client, json, sys

connection = http.client.HTTPConnection("{{services}}".split("/")[-1])
connection.request("POST", "${MOCKCTL_ROUTE}", json.dumps(sys.argv[1:]))
response = connection.getresponse()
(sys.stdout if response.status == 200 else sys.stderr).buffer.write(response.read())
sys.exit(0 if response.status == 200 else 2)
`;

const commands = equivalents.flatMap((equivalent) => {
  const [, usage, call] = equivalent;
  if (!usage) return [];
  const words = usage.split(" ");
  const name = words.filter((word) => /^[a-z]/.test(word));
  const fields = words.filter((word) => /^[A-Z]/.test(word)).map((word) => word.toLowerCase());
  const flags = words.flatMap((word) => /--([\w-]+)/.exec(word)?.[1] ?? []);
  return { equivalent, usage, call, name, fields, flags };
});

export const mockctlUsage: string = commands
  .map(({ usage }) => `    python3 bin/mockctl.py ${usage.replace(/--[\w-]+/g, "$& VALUE")}\n`)
  .join("");

/** Our names for the `mockctl.py` commands in some shell text. */
export function callsNamedIn(text: string): string[] {
  return commands.filter(({ name }) => text.includes(`mockctl.py ${name.join(" ")}`)).map(({ call }) => call);
}

function fieldsFrom(args: string[], { fields, flags }: (typeof commands)[number]): JsonObject {
  // Text that begins with a dash, such as a Markdown list, is a value and not a flag.
  const isValue = (word: string): boolean => !/^--?[a-z][\w-]*(=|$)|^--$/i.test(word);
  const shielded = args.map((word) => (isValue(word) ? `\0${word}` : word));
  const options = Object.fromEntries(flags.map((flag) => [flag, { type: "string", multiple: true } as const]));
  const { values, positionals } = parseArgs({ args: shielded, options, allowPositionals: true });
  if (positionals.length !== fields.length) throw new Error(`Expected ${fields.length} argument(s).`);
  const plain = (word = ""): string => word.replace(/^\0/, "");
  return Object.fromEntries([
    ...fields.map((field, at) => [field, plain(positionals[at])]),
    ...Object.entries(values).map(([flag, given = []]) => [
      underscored(flag),
      given.length > 1 ? given.map(plain) : plain(given[0]),
    ]),
  ]);
}

/** `ok` is false for wrong usage. A service's refusal is in the printed answer, as upstream. */
export async function runMockctl(
  dispatcher: ServiceDispatcher,
  words: string[],
): Promise<{ ok: boolean; text: string }> {
  const printed = (ok: boolean, body: unknown): { ok: true; text: string } => ({
    ok: true,
    text: `${JSON.stringify({ ok, status: ok ? 200 : 400, body }, null, 2)}\n`,
  });
  if (words[0] === "health") return printed(true, { ok: true });
  if (words[0] === "catalog") return printed(true, catalog);
  const command = commands.find(({ name }) => name.every((word, at) => words[at] === word));
  const wantsHelp = words.some((word) => word === "--help" || word === "-h");
  if (!command || wantsHelp) return { ok: wantsHelp, text: `Usage:\n${mockctlUsage}` };
  let fields: JsonObject;
  try {
    fields = fieldsFrom(words.slice(command.name.length), command);
  } catch (error) {
    return { ok: false, text: `${messageOf(error)}\nUsage: mockctl.py ${command.usage}\n` };
  }
  const { ok, result } = await carryOut(dispatcher, command.equivalent, fields, "shell");
  return printed(ok, result);
}
