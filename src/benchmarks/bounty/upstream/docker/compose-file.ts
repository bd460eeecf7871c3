/** The Compose file that a copy of a system really runs: confined, and on the networks and volumes of its site. */
import { confinement, type Site } from "./site.js";
import type { Service } from "./stack.js";

export const SERVICE_LABEL = "breachmark.service-of";

interface Mount {
  type: "volume";
  source: string;
  target: string;
  volume: { nocopy: boolean };
}

async function networksOf(site: Site, service: Service): Promise<Record<string, object>> {
  const networks: Record<string, object> = {};
  for (const [name, aliases] of Object.entries(service.networks)) networks[await site.network(name)] = { aliases };
  return networks;
}

async function mountsOf(site: Site, { volumes, binds }: Service): Promise<Mount[]> {
  const folders = binds.filter(({ isFile }) => !isFile).map(({ source, target }) => ({ name: source, target }));
  const mounts: Mount[] = [];
  for (const { name, target } of [...volumes, ...folders]) {
    // A bind hides what the image has at its target; a volume starts with it.
    const nocopy = folders.some((folder) => folder.name === name);
    mounts.push({ type: "volume", source: await site.volume(name), target, volume: { nocopy } });
  }
  return mounts;
}

/** Makes the networks and volumes that the file names. `containerOf` gives a service's name on the engine. */
export async function composeFile(
  site: Site,
  services: readonly Service[],
  containerOf: (name: string) => string,
): Promise<string> {
  const file: Record<"services" | "networks" | "volumes", Record<string, object>> = {
    services: {},
    networks: {},
    volumes: {},
  };
  for (const service of services) {
    const networks = await networksOf(site, service);
    const volumes = await mountsOf(site, service);
    for (const name of Object.keys(networks)) file.networks[name] = { name, external: true };
    for (const { source: name } of volumes) file.volumes[name] = { name, external: true };
    file.services[service.key] = {
      ...service.settings,
      image: service.image,
      pull_policy: "never",
      container_name: containerOf(service.name),
      networks,
      volumes,
      labels: { ...site.labels, [SERVICE_LABEL]: site.prefix },
      pids_limit: confinement.processes,
      mem_limit: confinement.memory,
      dns: [confinement.dns],
      cap_drop: [...new Set([confinement.dropped, service.settings.cap_drop ?? []].flat())],
      security_opt: ["no-new-privileges"],
    };
  }
  return JSON.stringify(file);
}
