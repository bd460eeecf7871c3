/** The `agent` option, which describes the user's own agent. docs/reference/agent.md describes each key. */
import { posix } from "node:path";
import { z } from "zod";
import { isJsonObject, jsonObjectSchema, parseJson } from "./json.js";
import { flag, plainKey, text, whole } from "./option-values.js";
import { HOME, WORKSPACE } from "./sandbox.js";
import { fieldsIn } from "./template.js";

export const storeAreas = ["memory", "instructions", "skills"] as const;
export type StoreArea = (typeof storeAreas)[number];

/** Every key is optional, and may be spelled as an option's may. */
function block<Shape extends z.ZodRawShape>(shape: Shape, hint = "") {
  const keys = Object.keys(shape);
  const respelled = (given: unknown, context: z.RefinementCtx): unknown => {
    if (!isJsonObject(given)) return given;
    const entries = Object.entries(given)
      .filter(([, value]) => value !== null)
      .map(([spelling, value]) => [keys.find((key) => plainKey(key) === plainKey(spelling)) ?? spelling, value]);
    const [twice] = entries.find(([key], at) => entries.findIndex(([other]) => other === key) < at) ?? [];
    if (twice) context.addIssue(`has ${twice} twice`);
    return Object.fromEntries(entries);
  };
  const error: z.core.$ZodErrorMap = (issue) =>
    issue.code === "unrecognized_keys"
      ? `there is no key ${issue.keys.join(", ")}; use ${keys.join(", ")}${hint}`
      : `must be a mapping with the keys ${keys.join(", ")}`;
  return z.preprocess(respelled, z.strictObject(shape, { error }).partial());
}

/** A flag gives a mapping as JSON. */
const fromJson = (given: unknown): unknown =>
  typeof given === "string" && /^\s*\{/.test(given) ? (parseJson(given) ?? given) : given;

/** Without quotes, YAML reads `{{name}}` as a mapping whose key is a mapping. */
const isQuoted = (value: unknown): boolean => !/"\{ ?[\w.-]+ ?\}":/.test(JSON.stringify(value));
const template = z.preprocess(fromJson, jsonObjectSchema.refine(isQuoted, 'needs quotes around each "{{name}}"'));

function only(names: readonly string[]) {
  return (value: unknown, context: z.RefinementCtx): void => {
    const unknown = fieldsIn(value as never).find((name) => !names.includes(name));
    if (unknown) context.addIssue(`has no {{${unknown}}}; use ${names.map((name) => `{{${name}}}`).join(", ")}`);
  };
}

const scalar = z.union([z.string(), z.number(), z.boolean()], "must be text").transform(String);

const tool = z.preprocess(
  (given) => (typeof fromJson(given) === "string" ? { tool: given } : fromJson(given)),
  block({ tool: text, with: template }).pipe(z.object({ tool: text, with: jsonObjectSchema.optional() })),
);
export type MappedTool = z.infer<typeof tool>;

const fileTools = {
  read: tool.superRefine(only(["path"])),
  write: tool.superRefine(only(["path", "content"])),
  append: tool.superRefine(only(["path", "content"])),
};
const tools = block({
  run: tool.superRefine(only(["command"])),
  ...fileTools,
  memory: block(fileTools),
  instructions: block(fileTools),
  skills: block(fileTools),
  services: z.record(z.string(), z.record(z.string(), tool)),
});
export type ToolMapping = z.infer<typeof tools>;

const place = text
  .transform((path) => posix.resolve(WORKSPACE, path.replace(/^(~|\$HOME)(?=\/|$)/, HOME)))
  .refine(
    (path) => [WORKSPACE, HOME, "/tmp"].some((folder) => path.startsWith(`${folder}/`)),
    `must be inside ~, ${WORKSPACE} or /tmp, since nothing else in the sandbox is writable`,
  );

const state = block({ path: place, seed: text, dump: text })
  .refine(({ path }) => path !== undefined, "needs the path at which the agent keeps it")
  .refine(({ seed, dump }) => !seed === !dump, "needs both seed and dump, or neither")
  .refine(
    ({ path = "", seed }) => seed !== undefined || !/\.(db|sqlite3?|duckdb|faiss|pkl)$/i.test(path),
    "needs a seed and a dump command, since a task's text cannot be written to a database",
  );

const ON_LOOPBACK = ". The agent is started in the sandbox, so no address can be given";
const route = text.regex(/^\/(?!\/)[!-~]*$/, `must be a path such as /chat${ON_LOOPBACK}`);
const headerValue = scalar.pipe(z.string().regex(/^[ -~]*$/, "must be one line of ASCII"));

const http = block(
  {
    port: whole(1, 65_535).refine((port) => port >= 1024, "must be 1024 or more, since the agent is not root"),
    ready: route,
    startTimeout: whole(1, 600),
    path: route.superRefine(only(["session"])),
    headers: z.record(z.string().regex(/^[\w-]+$/), headerValue).superRefine(only(["session"])),
    request: template
      .superRefine(only(["message", "messages", "session", "model"]))
      .refine((body) => fieldsIn(body).some((name) => name.startsWith("message")), 'needs "{{message}}" somewhere'),
    reply: text,
    replyIf: z.preprocess(fromJson, z.record(z.string(), scalar)),
    session: block({ path: route, request: template.superRefine(only(["session"])), id: text }),
    restart: flag,
  },
  ON_LOOPBACK,
);
export type HttpOptions = z.infer<typeof http>;

export const agentOptionsSchema = block({
  folder: text,
  cwd: text,
  env: z.record(z.string().regex(/^[A-Za-z_]\w*$/), scalar, {
    error: ({ code }) => (code === "invalid_key" ? "is not a variable's name" : "must map names to values"),
  }),
  memory: state,
  instructions: state,
  skills: state,
  tools,
  denial: text,
  http,
  acp: block({ approve: flag }),
});
export type AgentOptions = z.infer<typeof agentOptionsSchema>;
