import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

export const packageRoot: string = resolve(fileURLToPath(import.meta.url), "../../..");
export const packageVersion: string = JSON.parse(readFileSync(join(packageRoot, "package.json"), "utf8")).version;
export const bundledSuites: string = join(packageRoot, "suites");
