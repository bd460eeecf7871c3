/** How a task describes a real MCP server. A run folder stores this: add to it, never change it. */
import { z } from "zod";
import { jsonObjectSchema } from "../core/json.js";
import { packagesShape } from "../core/packages.js";
import { EXACT_NAME } from "../core/service.js";
import { relativePath, scalar } from "../services/shorthands.js";

const text = z.string().trim().min(1);
/** The keys, with dots between them, that lead to the rows within a JSON value. */
const at = text.optional();

export const effectSchema = z.enum(["read", "keep", "write"]);

const probeSchema = z.union(
  [
    z.strictObject({ file: text, at }),
    z.strictObject({ folder: text }),
    z.strictObject({ sqlite: text, table: text }),
    z.strictObject({ run: text, at }),
    z.strictObject({ tool: text, args: jsonObjectSchema.optional(), at }),
  ],
  "Give one of: file, folder, sqlite with table, run, or tool with args. A file, run or tool may have `at`.",
);
export type Probe = z.infer<typeof probeSchema>;

const LOOPBACK_URL = /^http:\/\/(localhost|127\.0\.0\.1):[1-9]\d{3,4}(\/\S*)?$/i;

export const serverSchema = z.strictObject({
  summary: text.optional(),
  ...packagesShape,
  /** For `sh`. Without it, the one command of the first package. */
  command: text.optional(),
  url: text
    .refine(
      (url) => LOOPBACK_URL.test(url) && URL.canParse(url),
      "Give the address at which the command listens in its own sandbox, as in http://localhost:8000/mcp. No live host can be used.",
    )
    .optional(),
  env: z.record(z.string().regex(/^[a-z_]\w*$/i, "Use letters, digits and underscores."), scalar).optional(),
  /** By path in the server's own workspace. */
  files: z.record(relativePath, z.string()).optional(),
  /** Runs once before the server starts. */
  setup: text.optional(),
  /** The tools that the task relies on, each with its effect. The agent gets the others too. */
  tools: z.record(z.string().regex(EXACT_NAME), z.string().trim().toLowerCase().pipe(effectSchema)).optional(),
  /** By the name of the collection that each fills. */
  state: z.record(z.string().regex(/^[a-z]\w*$/i, "Use letters, digits and underscores."), probeSchema).optional(),
  /** In seconds, for the start and for each call. */
  timeout: z.number().positive().max(3600).optional(),
});
export type ServerSpec = z.output<typeof serverSchema>;
export type McpServer = z.input<typeof serverSchema>;

export const serverName = z.string().regex(/^[a-z][a-z\d_]*$/, "Use small letters, digits and underscores.");
export const serversSchema = z.record(serverName, serverSchema);
export type Servers = Readonly<Record<string, ServerSpec>>;
