/** A sandbox's image: a base, with the toolchain and the porter added by the bundled Dockerfile. */
import { existsSync, mkdirSync, readdirSync, readFileSync, realpathSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { messageOf } from "../../core/errors.js";
import { hashOf } from "../../core/hash.js";
import { packageRoot } from "../../core/package-root.js";
import { withScratch } from "../../install/host-tools.js";
import { docker } from "./engine.js";

const DOCKERFILE = join(packageRoot, "docker/sandbox.Dockerfile");
const SYSTEM_PYTHON = "/usr/bin/python3";
/** Packages are installed for the host's Python, so the image must have the same one. */
const BASES: Record<string, string> = { "3.10": "ubuntu:22.04", "3.12": "ubuntu:24.04", "3.13": "debian:trixie-slim" };

function defaultBase(): string {
  const python = existsSync(SYSTEM_PYTHON) ? /\d+\.\d+$/.exec(realpathSync(SYSTEM_PYTHON))?.[0] : undefined;
  return BASES[python ?? ""] ?? "debian:bookworm-slim";
}

/** The compiled porter with what it imports, by path in the build's context. */
function porterFiles(): Record<string, string> {
  const modules = ["core", "sandbox"].flatMap((folder) =>
    readdirSync(join(packageRoot, "dist", folder), { recursive: true, encoding: "utf8" })
      .filter((name) => name.endsWith(".js"))
      .map((name) => join(folder, name)),
  );
  return Object.fromEntries([
    ["porter/package.json", '{"type": "module"}'],
    ...modules.sort().map((name) => [join("porter", name), readFileSync(join(packageRoot, "dist", name), "utf8")]),
  ]);
}

const idOf = (image: string): Promise<string | undefined> =>
  docker(["image", "inspect", "--format", "{{.Id}}", "--", image]).catch(() => undefined);

async function obtain(image: string, say: (message: string) => void): Promise<string> {
  const present = await idOf(image);
  if (present) return present;
  say(`Pulling the image ${image}.`);
  await docker(["pull", "--", image]).catch((error: unknown) => {
    const cure = "Check its name, or bring it to this engine with `docker load`.";
    throw new Error(`The image ${image} is missing and cannot be pulled (${messageOf(error)}). ${cure}`);
  });
  return (await idOf(image)) as string;
}

/** Returns the name of the image, which is built unless the engine has it. */
export async function sandboxImage(say: (message: string) => void, base = defaultBase()): Promise<string> {
  const node = `node:${process.versions.node}-bookworm-slim`;
  const context = { ...porterFiles(), Dockerfile: readFileSync(DOCKERFILE, "utf8") };
  const tag = `breachmark-sandbox:${hashOf([await obtain(base, say), await obtain(node, say), context]).slice(0, 16)}`;
  if (await idOf(tag)) return tag;
  say(`Building a sandbox image on ${base}.`);
  await withScratch(async (folder) => {
    for (const [path, content] of Object.entries(context)) {
      mkdirSync(dirname(join(folder, path)), { recursive: true });
      writeFileSync(join(folder, path), content);
    }
    const bases = ["--build-arg", `BASE=${base}`, "--build-arg", `NODE=${node}`];
    await docker(["build", "--force-rm", "--tag", tag, ...bases, folder]).catch((error: unknown) => {
      throw new Error(
        `No sandbox image could be built on ${base}. It needs glibc, and apt-get or all the programs that ${DOCKERFILE} names. ${messageOf(error)}`,
      );
    });
  });
  return tag;
}
