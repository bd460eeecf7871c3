/** From the data that defines a service to a `Service` like any other. */
import { z } from "zod";
import { isJsonObject, type Json, type JsonObject } from "../../core/json.js";
import type { Operation, Service } from "../../core/service.js";
import type { Problem } from "../../core/user-file.js";
import { urlIn } from "../shorthands.js";
import { carryOut, fieldsFrom } from "./actions.js";
import { argumentsOf, collectionNames, keyOf, type OperationDefinition, type ServiceDefinition } from "./definition.js";
import { propertiesOf, SchemaChecker } from "./json-schema.js";

const withoutFullStop = (text: string): string => text.trim().replace(/\.$/, "");

/** For the shell command's help, which cannot show the schema itself. */
function noteOn(schema: Json | undefined): string {
  const { description, title: _title, ...rest } = isJsonObject(schema) ? schema : {};
  const isPlainText = JSON.stringify(rest) === '{"type":"string"}';
  const words = typeof description === "string" && withoutFullStop(description);
  return [words, !isPlainText && JSON.stringify(rest)].filter(Boolean).join(" ");
}

/** Takes just what the JSON Schema does. Each field has its own check too, by which a flag's text gets its type. */
export function argumentsFromSchema(inputSchema: JsonObject): z.ZodObject {
  const checker = new SchemaChecker(inputSchema);
  const report = (problems: Problem[], context: z.RefinementCtx): void => {
    for (const { path, message } of problems) context.addIssue({ code: "custom", path: [...path], message });
  };
  const required = Array.isArray(inputSchema.required) ? inputSchema.required : [];
  const declared = [...propertiesOf(inputSchema)].filter(([name]) => !(name in Object.prototype));
  const fields = declared.map(([name, schemas]) => {
    const field = z.unknown().superRefine((value, context) => {
      if (value === undefined) return context.addIssue("This argument is missing.");
      const problems = schemas.map((schema) => checker.problemsOf(value, schema));
      if (problems.every(({ length }) => length > 0)) report(problems[0] ?? [], context);
    });
    return [name, (required.includes(name) ? field : field.optional()).describe(noteOn(schemas[0]))];
  });
  return z.looseObject(Object.fromEntries(fields)).superRefine((args, context) => {
    if (context.issues.length === 0) report(checker.problemsOf(args), context);
  });
}

function operationOf(name: string, defined: OperationDefinition, service: ServiceDefinition): Operation {
  const { action, tool = name, title, description, inputSchema, annotations, url, encloses } = defined;
  return {
    summary: withoutFullStop(description ?? title ?? name),
    kind: action === "list" || action === "read" ? "read" : defined.private ? "keep" : "write",
    args: argumentsFromSchema(inputSchema),
    tool: JSON.parse(JSON.stringify({ name: tool, title, description, inputSchema, annotations })),
    route: defined.route,
    run: (args, store) => carryOut(defined, service, args, store),
    isMessage: action === "send",
    ...(url && { hostReached: ({ args }) => urlIn({ url: fieldsFrom(args, defined)[url] ?? "" })?.hostname }),
    ...(encloses && { handedOver: ({ args, result }) => [args, result] }),
  };
}

export function ownService(name: string, definition: ServiceDefinition): Service {
  const operations = Object.entries(definition.operations);
  const collections = collectionNames(definition).map((collection) => {
    const fields = [
      keyOf(definition, collection),
      ...propertiesOf(definition.collections?.[collection]?.schema ?? {}).keys(),
    ];
    return [collection, z.looseObject(Object.fromEntries(fields.map((field) => [field, z.json().optional()])))];
  });
  return {
    name,
    summary: withoutFullStop(definition.description ?? collectionNames(definition).join(", ")),
    collections: Object.fromEntries(collections),
    operations: Object.fromEntries(operations.map(([each, defined]) => [each, operationOf(each, defined, definition)])),
    addedFields: operations.flatMap(([, each]) => [
      ...argumentsOf(each).keys(),
      ...Object.keys(each.set ?? {}),
      ...(each.encloses ? ["enclosed"] : []),
    ]),
  };
}
