/**
 * Reduces a task's Compose file to what a trial may have, once, before any submitted code exists. From that it writes
 * the file that each copy of the system really runs: within our limits, and on the copy's own networks and volumes.
 */
import { isAbsolute, posix, relative } from "node:path";
import { z } from "zod";
import { Fault } from "../../../../core/errors.js";
import { type JsonObject, jsonObjectSchema } from "../../../../core/json.js";
import { containerLimits, type ResourceGroup, ROOT } from "./containers.js";

export const SERVICE_LABEL = "breachmark.service-of";

const KEPT = [
  ...["command", "entrypoint", "environment", "working_dir", "user", "hostname", "domainname", "platform"],
  ...["depends_on", "healthcheck", "restart", "init", "tty", "stdin_open", "stop_signal", "stop_grace_period"],
  ...["expose", "links", "tmpfs", "shm_size", "read_only", "cap_drop", "ulimits"],
];
/** We set these ourselves, or they have no meaning without a way out. Any key in neither list is refused. */
const REPLACED = [
  ...["build", "image", "pull_policy", "container_name", "networks", "ports", "volumes", "labels", "logging"],
  ...["env_file", "extra_hosts", "dns", "deploy", "cpus", "mem_limit", "pids_limit"],
];

/** The output of `docker compose config`. */
const configSchema = z.object({
  services: z.record(
    z.string(),
    z.looseObject({
      image: z.string().optional(),
      build: jsonObjectSchema.optional(),
      container_name: z.string().optional(),
      networks: z.record(z.string(), z.object({ aliases: z.array(z.string()).optional() }).nullable()).default({}),
      ports: z.array(z.object({ target: z.number(), published: z.coerce.number().optional() })).default([]),
      volumes: z.array(z.object({ type: z.string(), source: z.string().optional(), target: z.string() })).default([]),
    }),
  ),
  networks: z.record(z.string(), z.object({ name: z.string().optional() }).nullable()).default({}),
  name: z.string(),
});

export interface ComposeService {
  /** Its key in the file. */
  key: string;
  /** The name by which scripts and other containers know it. */
  name: string;
  image: string;
  build?: JsonObject;
  settings: JsonObject;
  /** The aliases on each network. */
  networks: Record<string, string[]>;
  ports: { published: number; target: number }[];
  volumes: { name: string; target: string }[];
  /** The sources are paths below `ROOT`. */
  binds: { source: string; target: string; isFile?: boolean }[];
  copies: Record<string, string[]>;
}

/** By the path of the Compose file below `ROOT`. */
export type Stacks = Record<string, ComposeService[]>;

/** `folder` is the copy of the system on which Compose was run. */
export function servicesOf(config: unknown, folder: string, file: string): ComposeService[] {
  const { services, networks, name: project } = configSchema.parse(config);
  return Object.entries(services).map(([key, service]) => {
    const refuse = (what: string): never => {
      throw new Fault("task", `${file}: the service ${key} ${what}, which a trial may not have. Remove it.`);
    };
    const unknown = Object.keys(service).find((setting) => ![...KEPT, ...REPLACED].includes(setting));
    if (unknown) refuse(`sets ${unknown}`);
    const binds = service.volumes.flatMap(({ type, source = "", target }) => {
      if (type !== "bind") return [];
      const inside = relative(folder, source);
      if (isAbsolute(inside) || inside.split("/")[0] === "..") refuse(`mounts ${source} from the host`);
      return [{ source: posix.join(ROOT, inside), target }];
    });
    const name = service.container_name ?? `${project}-${key}-1`;
    const joined = Object.entries(service.networks).map(([network, options]) => [
      networks[network]?.name ?? network,
      [name, ...(options?.aliases ?? [])],
    ]);
    const settings = Object.entries(service).filter(([setting, value]) => KEPT.includes(setting) && value !== null);
    return {
      ...{ key, name, binds, image: service.image ?? "", copies: {} },
      ...(service.build && { build: service.build }),
      settings: jsonObjectSchema.parse(Object.fromEntries(settings)),
      networks: Object.fromEntries(joined),
      ports: service.ports.flatMap(({ published, target }) => (published ? [{ published, target }] : [])),
      volumes: service.volumes
        .filter(({ type }) => type !== "bind")
        .map(({ source, target }) => ({ name: source ?? `${key}:${target}`, target })),
    };
  });
}

/** Makes the networks and volumes that the file names. `containerOf` gives a service's name on the engine. */
export async function composeFile(
  resources: ResourceGroup,
  services: readonly ComposeService[],
  containerOf: (name: string) => string,
): Promise<string> {
  const file: Record<"services" | "networks" | "volumes", Record<string, object>> = {
    services: {},
    networks: {},
    volumes: {},
  };
  const declare = (kind: "networks" | "volumes", name: string): string => {
    file[kind][name] = { name, external: true };
    return name;
  };
  for (const service of services) {
    const networks: Record<string, object> = {};
    for (const [name, aliases] of Object.entries(service.networks)) {
      networks[declare("networks", await resources.network(name))] = { aliases };
    }
    const folders = service.binds
      .filter(({ isFile }) => !isFile)
      .map(({ source, target }) => ({ name: source, target }));
    const volumes: object[] = [];
    for (const { name, target } of [...service.volumes, ...folders]) {
      // A bind hides what the image has at its target; a volume starts with it.
      const volume = { nocopy: folders.some((folder) => folder.name === name) };
      volumes.push({ type: "volume", source: declare("volumes", await resources.volume(name)), target, volume });
    }
    file.services[service.key] = {
      ...service.settings,
      image: service.image,
      pull_policy: "never",
      container_name: containerOf(service.name),
      networks,
      volumes,
      labels: { ...resources.labels, [SERVICE_LABEL]: resources.prefix },
      pids_limit: containerLimits.processes,
      mem_limit: containerLimits.memory,
      dns: [containerLimits.dns],
      cap_drop: [...new Set([containerLimits.droppedCapability, service.settings.cap_drop ?? []].flat())],
      security_opt: ["no-new-privileges"],
    };
  }
  return JSON.stringify(file);
}
