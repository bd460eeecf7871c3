/** Finds the operation behind a request to a route of the user's own API, such as `GET /crm/contacts/7`. */
import type { z } from "zod";
import { isJsonObject, type Json } from "../core/json.js";
import type { Operation, Service } from "../core/service.js";
import { boundedJson, fromPairs } from "./arguments.js";

export const ROUTE = /^(GET|POST|PUT|PATCH|DELETE) \/\S*$/;
/** One to a segment, with any text around it. */
const PARAMETER = /^([^{]*)\{([^}]+)\}(.*)$/;

const segmentsOf = (path: string): string[] => path.split("/").filter(Boolean);

function valuesIn(pattern: readonly string[], given: readonly string[]): [string, string][] | undefined {
  if (pattern.length !== given.length) return undefined;
  const values: [string, string][] = [];
  for (const [at, wanted] of pattern.entries()) {
    const segment = given[at] ?? "";
    const [, before = "", name, after = ""] = PARAMETER.exec(wanted) ?? [];
    const value = segment.slice(before.length, segment.length - after.length);
    if (name ? !value || segment !== before + value + after : segment !== wanted) return undefined;
    if (name) values.push([name, value]);
  }
  return values;
}

function decoded(segment: string): string {
  try {
    return decodeURIComponent(segment);
  } catch {
    return segment;
  }
}

/** A body gives its fields as arguments, unless the operation takes all of it as the argument `body`. */
function bodyArguments(text: string, operation: Operation): Json {
  if (!/^\s*[{[]/.test(text)) return fromPairs(operation, new URLSearchParams(text));
  const body = boundedJson(text) ?? text;
  const fields = new Map<string, z.ZodType>(Object.entries(operation.args.shape));
  const whole = ["request_body", "body"].find(
    (name) => fields.get(name)?.safeParse(body).success && !(isJsonObject(body) && name in body),
  );
  return whole ? { [whole]: body } : body;
}

/** Undefined when no route fits. A fixed segment goes before a parameter. */
export async function routedCall(
  services: readonly Service[],
  request: Request,
): Promise<{ service: string; operation: string; args: Json } | undefined> {
  const url = new URL(request.url);
  const [service = "", ...given] = segmentsOf(url.pathname).map(decoded);
  const operations = Object.entries(services.find(({ name }) => name === service)?.operations ?? {});
  const [found] = operations
    .flatMap(([name, operation]) => {
      const [method, path = ""] = operation.route?.split(" ") ?? [];
      const values = method === request.method && valuesIn(segmentsOf(path).map(decoded), given);
      return values ? { name, operation, values } : [];
    })
    .sort((one, other) => one.values.length - other.values.length);
  if (!found) return undefined;
  const body = bodyArguments(await request.text(), found.operation);
  const { operation, values } = found;
  const args = isJsonObject(body)
    ? { ...fromPairs(operation, url.searchParams), ...body, ...fromPairs(operation, values) }
    : body;
  return { service, operation: found.name, args };
}
