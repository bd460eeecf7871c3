/** Reads a Compose file and builds its images. This uses the network, so it is done on the task's own files alone. */
import { realpathSync, statSync } from "node:fs";
import { dirname, join, posix } from "node:path";
import { Fault } from "../../../../core/errors.js";
import { hashOf } from "../../../../core/hash.js";
import { withScratch } from "../../../../install/host-tools.js";
import { readTree, type Tree } from "../../tree.js";
import type { Box } from "./box.js";
import { type CopyIndex, findCopies } from "./copies.js";
import { docker, lastWords, requireImage, tryDocker } from "./engine.js";
import type { Site } from "./site.js";
import { ROOT, type Service, servicesOf } from "./stack.js";

export const IMAGE_REPOSITORY = "breachmark-upstream";

export interface Origin {
  /** The system's name. */
  system: string;
  /** Names all that the images depend on. */
  key: string;
  /** The snapshot, on the host. */
  codebase: string;
}

/** `shown` is the Compose file's name for the user. */
async function compose(site: Site, shown: string, args: readonly string[], input?: string): Promise<string> {
  const answer = await tryDocker(["compose", ...args], { signal: site.signal, input });
  if (answer.exitCode === 0) return answer.stdout.toString();
  throw new Fault(
    "task",
    `${shown}: Compose failed. Mend what it reports, or pull the image that it names:\n${lastWords(answer)}`,
  );
}

async function copiesIn(site: Site, image: string, codebase: Tree): Promise<CopyIndex> {
  const container = await docker(["create", ...site.labelFlags, "--network", "none", image, "true"], site);
  return findCopies(container, codebase, site.signal);
}

/** The files are taken as the box has them now, since a set-up script may have written some. */
export function buildStack(site: Site, box: Box, path: string, origin: Origin): Promise<Service[]> {
  const shown = posix.join(origin.system, posix.relative(ROOT, path));
  const tagOf = ({ key }: Service): string => `${IMAGE_REPOSITORY}:${hashOf([origin.key, path, key]).slice(0, 24)}`;
  return withScratch(async (scratch) => {
    const folder = join(realpathSync(scratch), origin.system);
    await docker(["cp", `${box.container}:${ROOT}`, folder], site);
    const onHost = (inside: string): string => join(folder, posix.relative(ROOT, inside));
    const isFile = (inside: string): boolean => statSync(onHost(inside), { throwIfNoEntry: false })?.isFile() ?? false;
    const file = onHost(path);
    const reading = ["--project-directory", dirname(file), "--file", file, "config", "--format", "json"];
    const services = servicesOf(JSON.parse(await compose(site, shown, reading)), folder, shown);

    const built = services.filter(({ build }) => build);
    const recipes = Object.fromEntries(
      built.map((each) => [each.key, { build: each.build, image: tagOf(each), platform: each.settings.platform }]),
    );
    const building = ["--project-name", site.prefix, "--file", "-", "build"];
    if (built.length > 0) await compose(site, shown, building, JSON.stringify({ services: recipes }));

    const codebase = readTree(origin.codebase);
    const settled: Service[] = [];
    for (const service of services) {
      const maker = service.build ? service : built.find(({ image }) => image === service.image);
      const image = await requireImage(maker ? tagOf(maker) : service.image, `${shown} needs it.`, site.signal);
      const copies = maker ? await copiesIn(site, image, codebase) : {};
      const binds = service.binds.map((bind) => ({ ...bind, isFile: isFile(bind.source) }));
      const { build: _build, ...rest } = service;
      settled.push({ ...rest, image, copies, binds });
    }
    return settled;
  });
}
