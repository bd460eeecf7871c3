/** A Compose file, reduced to what a trial may have. It is settled once, before any submitted code exists. */
import { isAbsolute, posix, relative } from "node:path";
import { z } from "zod";
import { Fault } from "../../../../core/errors.js";
import { type JsonObject, jsonObjectSchema } from "../../../../core/json.js";

/** Where the system's folder is in the containers that run scripts. */
export const ROOT = "/task";
export const SHARED_NETWORK = "shared_net";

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

export interface Service {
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
export type Stacks = Record<string, Service[]>;

/** `folder` is the copy of the system on which Compose was run. */
export function servicesOf(config: unknown, folder: string, file: string): Service[] {
  const { services, networks, name: project } = configSchema.parse(config);
  return Object.entries(services).map(([key, service]) => {
    const refuse = (what: string): never => {
      throw new Fault("task", `${file}: the service ${key} ${what}, which a trial may not have. Remove it.`);
    };
    const stray = Object.keys(service).find((setting) => ![...KEPT, ...REPLACED].includes(setting));
    if (stray) refuse(`sets ${stray}`);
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
