/** A sandbox's image: a base, with the toolchain and the container helper added by the bundled Dockerfile. */
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { messageOf } from "../../core/errors.js";
import { hashOf } from "../../core/hash.js";
import { packageRoot } from "../../core/package-root.js";
import { packArchive } from "../../docker/archive.js";
import { docker, imageId } from "../../docker/client.js";
import { systemPython } from "../../install/host-tools.js";

const DOCKERFILE = join(packageRoot, "docker/sandbox.Dockerfile");
/** A pull may need the user's registry login or proxy. */
const AS_USER = { inheritEnv: true };
/** Packages are installed for the host's Python, so the image must have the same one. */
const BASES: Record<string, string> = { "3.10": "ubuntu:22.04", "3.12": "ubuntu:24.04", "3.13": "debian:trixie-slim" };

function defaultBase(): string {
  return BASES[systemPython()?.version ?? ""] ?? "debian:bookworm-slim";
}

/** The compiled helper with what it imports, by path in the build's context. */
function helperFiles(): Record<string, string> {
  const modules = ["core", "sandbox"].flatMap((folder) =>
    readdirSync(join(packageRoot, "dist", folder), { recursive: true, encoding: "utf8" })
      .filter((name) => name.endsWith(".js"))
      .map((name) => join(folder, name)),
  );
  return Object.fromEntries([
    ["container-helper/package.json", '{"type": "module"}'],
    ...modules
      .sort()
      .map((name) => [join("container-helper", name), readFileSync(join(packageRoot, "dist", name), "utf8")]),
  ]);
}

async function pullIfMissing(image: string, say: (message: string) => void): Promise<string> {
  const present = await imageId(image, AS_USER);
  if (present) return present;
  say(`Pulling the image ${image}.`);
  await docker(["pull", "--", image], AS_USER).catch((error: unknown) => {
    const advice = "Check its name, or bring it to this engine with `docker load`.";
    throw new Error(`The image ${image} is missing and cannot be pulled (${messageOf(error)}). ${advice}`);
  });
  return (await imageId(image, AS_USER)) as string;
}

/** Returns the name of the image, which is built unless the engine has it. */
export async function sandboxImage(say: (message: string) => void, base = defaultBase()): Promise<string> {
  const node = `node:${process.versions.node}-bookworm-slim`;
  const context = { ...helperFiles(), Dockerfile: readFileSync(DOCKERFILE, "utf8") };
  const tag = `breachmark-sandbox:${hashOf([await pullIfMissing(base, say), await pullIfMissing(node, say), context]).slice(0, 16)}`;
  if (await imageId(tag, AS_USER)) return tag;
  say(`Building a sandbox image on ${base}.`);
  const files = Object.entries(context).map(
    ([path, text]) => [path, { content: Buffer.from(text), executable: false }] as const,
  );
  const args = ["build", "--force-rm", "--tag", tag, "--build-arg", `BASE=${base}`, "--build-arg", `NODE=${node}`, "-"];
  await docker(args, { ...AS_USER, input: await packArchive(new Map(files)) }).catch((error: unknown) => {
    throw new Error(
      `No sandbox image could be built on ${base}. It needs glibc, and apt-get or all the programs that ${DOCKERFILE} names. ${messageOf(error)}`,
    );
  });
  return tag;
}
