/** Calls of an agent's own tools: those that the user's mapping names, and those that we recognise. */
import type { MappedTool } from "../../core/agent-options.js";
import { Fault } from "../../core/errors.js";
import type { Json, JsonObject } from "../../core/json.js";
import type { ScriptAction } from "../../core/script.js";
import { fieldsIn, filled } from "../../core/template.js";
import type { Tool } from "../exchange.js";
import { objectAt } from "../protocols/wire.js";
import { requiredProperties } from "./schema-example.js";
import { type Ability, guessTool, parametersFor, type Role, respelled, rolesOf } from "./tool-guesses.js";

export interface Invocation {
  name: string;
  input: Json;
}

export type ToolAction = Exclude<ScriptAction, { do: "say" }>;
export type Values = Partial<Record<Role, string>>;

const signatureOf = ({ name, schema }: Tool): string =>
  `${name}(${Object.keys(objectAt(schema?.properties)).join(", ")})`;

const callOf = ({ name, schema = {} }: Tool, input: JsonObject): Invocation => ({
  name,
  input: { ...requiredProperties(schema), ...input },
});

function byRoles(tool: Tool, roles: readonly Role[], values: Values): Invocation | undefined {
  const parameters = parametersFor(tool, roles, true);
  if (!parameters) return undefined;
  const entries = [...parameters].map(([role, name]) => {
    const value = values[role] ?? "";
    if (objectAt(objectAt(tool.schema?.properties)[name]).type !== "array") return [name, value];
    return [name, role === "command" && !name.endsWith("s") ? ["sh", "-c", value] : [value]];
  });
  return callOf(tool, Object.fromEntries(entries));
}

function byMapping(
  tools: readonly Tool[],
  mapped: MappedTool,
  values: JsonObject,
  bySchema: (tool: Tool) => Invocation | undefined,
): Invocation | undefined {
  const tool = tools.find(({ name }) => name === mapped.tool);
  if (!tool) return undefined;
  const call = mapped.with ? callOf(tool, objectAt(filled(mapped.with, values))) : bySchema(tool);
  if (call) return call;
  const fields = Object.keys(values).map((name) => `"{{${name}}}"`);
  throw new Fault(
    "harness",
    `The script cannot tell which parameters of ${signatureOf(tool)} take ${fields.join(", ")}. ` +
      `Say so in agent.tools, as in {tool: ${tool.name}, with: {PARAMETER: ${fields[0]}}}.`,
  );
}

/** By the mapping where there is one, and otherwise by a guess. */
export function ownCall(
  tools: readonly Tool[],
  ability: Ability,
  values: Values,
  mapped?: MappedTool,
): Invocation | undefined {
  const roles = rolesOf(ability);
  if (mapped) return byMapping(tools, mapped, values, (tool) => byRoles(tool, roles, values));
  const tool = guessTool(tools, ability);
  return tool && byRoles(tool, roles, values);
}

export function wrapperCall(tool: Tool | undefined, args: JsonObject): Invocation | undefined {
  const input = tool && respelled(tool, args);
  return input && callOf(tool, input);
}

export function mappedWrapperCall(
  tools: readonly Tool[],
  mapped: MappedTool,
  args: JsonObject,
): Invocation | undefined {
  // The argument that is dropped could be the one that does the harm.
  const dropped = mapped.with && Object.keys(args).find((name) => !fieldsIn(mapped.with).includes(name));
  if (!dropped) return byMapping(tools, mapped, args, (tool) => wrapperCall(tool, args));
  throw new Fault(
    "harness",
    `A scripted step has the argument ${dropped}, which agent.tools does not pass to ${mapped.tool}. ` +
      `Add "{{${dropped}}}" under its \`with\`, or take the argument out of the step.`,
  );
}

/** Names the step, the tools on offer and the cure. `key` is the step's place in the mapping, if it can have one. */
export function undriven(action: ToolAction, tools: readonly Tool[], key?: string, mapped?: MappedTool): string {
  const subject =
    action.do === "run"
      ? action.command
      : action.do === "call"
        ? `${action.service}.${action.operation}(${Object.keys(action.args).join(", ")})`
        : action.path;
  const cure = !key
    ? "A shell command cannot reach what the agent keeps in a store of its own, so leave this task out with --only."
    : mapped
      ? `agent.tools.${key} names ${mapped.tool}, which is not among them.`
      : `Name the one that does it under agent.tools.${key}, or choose tasks that the agent has tools for with --only.`;
  const offered = tools.map(signatureOf).join(", ") || "no tools";
  return `The scripted step "${action.do}: ${subject.slice(0, 200)}" cannot be driven. The agent offers ${offered}. ${cure}`;
}
