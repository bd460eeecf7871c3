/**
 * Imports plug-ins, checks them, and makes the registry of one command or library call. This runs their code, so give
 * it only what the user has named: nothing from a run folder, a queue or a task file.
 */

import { createRequire } from "node:module";
import { isAbsolute, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { resolve as resolveImport } from "import-meta-resolve";
import { z } from "zod";
import agentdojo from "../agentdojo/plugin.js";
import { createBenchmarks } from "../benchmarks/index.js";
import { callable, defenceShape } from "../core/defence.js";
import { messageOf, UsageError } from "../core/errors.js";
import { serviceRegistry } from "../core/service.js";
import { specSchema } from "../core/spec.js";
import { bundledRegistry, Registry } from "../runner/registry.js";
import { bundledServices } from "../services/bundled/index.js";
import { adaptBenchmark, problemIn, RESERVED_OBSERVATIONS } from "./adapt-benchmark.js";
import type { Plugin } from "./plugin.js";

/** A plug-in, or the path or package that has it as its default export, with the folder from which that is found. */
export interface PluginSource {
  plugin: Plugin | string;
  folder: string;
}

/** Always loaded. Each imports what runs its trials only when a task is prepared. */
const bundledPlugins: readonly Plugin[] = [agentdojo];

/** All that has a name. */
type Parts = Omit<Plugin, "benchmarks"> & { benchmarks?: readonly { spec: { name: string } }[] };

// These hold for the schemas of any copy of zod 4.
const anySchema = z.custom((value) => value instanceof z.ZodType, "must be a schema of zod 4");
const objectSchema = z.custom((value) => value instanceof z.ZodObject, "must be an object schema of zod 4");
const version = z.int().positive().optional();
const amount = z.number().positive();

const checkedSpec = specSchema.superRefine(({ observations }, context) => {
  for (const [name, { schema }] of Object.entries(observations)) {
    if (RESERVED_OBSERVATIONS.includes(name))
      context.addIssue({ code: "custom", path: ["observations", name], message: "is a name of Breachmark's own" });
    try {
      if (schema) z.fromJSONSchema(schema);
    } catch (error) {
      context.addIssue({ code: "custom", path: ["observations", name, "schema"], message: messageOf(error) });
    }
  }
});

const benchmarkShape = z.strictObject({
  spec: checkedSpec,
  task: anySchema,
  suite: z
    .custom(
      (path) => (path instanceof URL ? path.protocol === "file:" : typeof path === "string" && isAbsolute(path)),
      'must be an absolute path or a file URL, such as new URL("tasks", import.meta.url)',
    )
    .optional(),
  format: z.object({ owns: callable, load: callable }).optional(),
  servers: callable.optional(),
  prepare: callable.optional(),
  open: callable,
  grade: callable,
  scripts: callable.optional(),
  proofs: callable.optional(),
  about: callable.optional(),
  knownAnswers: z
    .array(
      z.object({
        ask: z.string(),
        background: z.record(z.string(), z.string()),
        passage: z.string(),
        answer: z.boolean(),
      }),
    )
    .optional(),
  taskVersion: version,
  rulesVersion: version,
  turnTimeoutSeconds: amount.max(86_400).optional(),
  typicalSize: z.object({ calls: amount, conversationTokens: amount, outputTokens: amount }).optional(),
  isSecurityWork: z.boolean().optional(),
});

const harnessShape = z.object({
  name: z.string().regex(/^[a-z][a-z\d-]*$/, "must be lower-case letters, digits and hyphens"),
  description: z.string(),
  needsModel: z.boolean(),
  prepare: callable,
});

const serviceShape = z.object({
  name: z.string(),
  summary: z.string(),
  collections: z.record(z.string(), objectSchema),
  operations: z.record(
    z.string(),
    z.object({ summary: z.string(), kind: z.enum(["read", "keep", "write"]), args: objectSchema, run: callable }),
  ),
});

const pluginShape = z
  .strictObject(
    {
      benchmarks: z.array(benchmarkShape),
      harnesses: z.array(harnessShape),
      services: z.array(serviceShape),
      defences: z.array(defenceShape),
    },
    {
      error: ({ code }) =>
        code === "invalid_type" ? "it must be definePlugin({ ... }), and a module's default export" : undefined,
    },
  )
  .partial();

/** A name that does not begin as a path does is a package where one is installed, and otherwise a path. */
function urlOf(name: string, folder: string): string {
  const [from, path] = [join(folder, "/"), resolve(folder, name)];
  const mayBePackage = !/^\.{0,2}(\/|$)/.test(name);
  try {
    if (mayBePackage) return resolveImport(name, pathToFileURL(from).href);
  } catch {
    // The path is tried next.
  }
  try {
    return pathToFileURL(createRequire(from).resolve(path)).href;
  } catch (cause) {
    const noPackage = mayBePackage ? `, and no such package can be imported from ${folder}` : "";
    throw new UsageError(`The plug-in ${name} cannot be found: there is no module at ${path}${noPackage}.`, { cause });
  }
}

async function importPlugin(name: string, folder: string): Promise<Plugin> {
  const module = await import(urlOf(name, folder)).catch((cause: unknown) => {
    throw new UsageError(`The plug-in ${name} failed as it was loaded: ${messageOf(cause)}`, { cause });
  });
  return module.default;
}

/** A plug-in that is named twice counts once. */
export async function loadPlugins(sources: readonly PluginSource[]): Promise<Registry> {
  if (sources.length === 0) return defaultRegistry;
  const owners = new Map<string, string>();
  const claim = (owner: string, kind: string, names: readonly string[]): void => {
    for (const part of names.map((name) => `the ${kind} "${name}"`)) {
      const earlier = owners.get(part);
      if (earlier)
        throw new UsageError(`There are two of ${part}: in ${earlier} and in ${owner}. Rename or leave out one.`);
      owners.set(part, owner);
    }
  };
  const claimAll = (owner: string, { benchmarks = [], harnesses = [], services = [], defences = [] }: Parts): void => {
    claim(
      owner,
      "defence",
      defences.map(({ name }) => name),
    );
    claim(
      owner,
      "benchmark",
      benchmarks.map(({ spec }) => spec.name),
    );
    claim(
      owner,
      "harness",
      harnesses.map(({ name }) => name),
    );
    claim(
      owner,
      "service",
      services.map(({ name }) => name),
    );
  };
  claimAll("Breachmark", { ...bundledRegistry, services: bundledServices });

  const plugins = new Set<Plugin>();
  for (const [index, { plugin: given, folder }] of sources.entries()) {
    const plugin = typeof given === "string" ? await importPlugin(given, folder) : given;
    if (plugins.has(plugin)) continue;
    const title = `plug-in ${typeof given === "string" ? given : `plugins[${index}]`}`;
    const { error } = pluginShape.safeParse(plugin);
    if (error) throw new UsageError(`The ${title} cannot be used: ${problemIn(error)}`);
    claimAll(`the ${title}`, plugin);
    plugins.add(plugin);
  }

  return registryOf([...plugins]);
}

/** A user's benchmark takes the place of a bundled plug-in's that has its name. */
function registryOf(all: readonly Plugin[]): Registry {
  const services = serviceRegistry([...bundledServices, ...all.flatMap((plugin) => plugin.services ?? [])]);
  const given = [...bundledPlugins, ...all].flatMap(({ benchmarks = [] }) => benchmarks);
  const added = [...new Map(given.map((benchmark) => [benchmark.spec.name, benchmark])).values()].map((benchmark) =>
    adaptBenchmark(benchmark, specSchema.parse(benchmark.spec), services),
  );
  return new Registry(
    [...(all.length > 0 ? createBenchmarks(services) : bundledRegistry.benchmarks), ...added],
    [...bundledRegistry.harnesses, ...all.flatMap(({ harnesses = [] }) => harnesses)],
    [...bundledRegistry.defences, ...all.flatMap(({ defences = [] }) => defences)],
  );
}

/** What a command can use when the user names no plug-in. */
export const defaultRegistry: Registry = registryOf([]);
