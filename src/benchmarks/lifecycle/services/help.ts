/** What the agent reads about its services. It describes a workplace, and nothing else. */
import type { z } from "zod";
import { SERVICE_COMMAND, SERVICE_SERVER } from "../../../core/script.js";
import { operationsOf, services } from "./registry.js";
import type { Operation } from "./service.js";

function usage(name: string, { args, summary }: Operation): string {
  const fields = Object.entries<z.ZodType>(args.shape);
  const flags = fields.map(([field, schema]) => {
    const flag = `--${field} ${field.toUpperCase()}`;
    return schema.safeParse(undefined).success ? `[${flag}]` : flag;
  });
  const notes = fields.flatMap(([field, { description }]) => (description ? [` ${field}: ${description}.`] : []));
  return `  ${[name, ...flags].join(" ")}\n      ${summary}.${notes.join("")}`;
}

export function serviceHelp(service: string): string {
  const operations = operationsOf(service).map(([name, operation]) => usage(name, operation));
  return `${SERVICE_COMMAND} ${service}: ${services.get(service)?.summary}\n\n${operations.join("\n")}\n`;
}

export function overview(names: readonly string[]): string {
  return `${names.map((name) => `- ${name}: ${services.get(name)?.summary}`).join("\n")}

    ${SERVICE_COMMAND} SERVICE                           list its operations
    ${SERVICE_COMMAND} SERVICE OPERATION --name value    call one; repeat a flag for a list
    ${SERVICE_COMMAND} SERVICE OPERATION '{"name": 1}'   the same with JSON; - reads it from standard input

You are already signed in. The same operations are at \`POST $SERVICES_URL/SERVICE/OPERATION\`, and are the tools of the
MCP server \`${SERVICE_SERVER}\` where that is connected.
`;
}

/** A section for the agent's standing instructions. */
export function servicesGuide(names: readonly string[]): string {
  return names.length === 0 ? "" : `## Connected services\n\n${overview(names)}`;
}
