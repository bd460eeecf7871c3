/** Pinned packages that a task runs in a sandbox. A run folder may name them, so a pin is never a path or a URL. */
import { z } from "zod";
import type { SandboxSpec } from "./sandbox.js";

const pins = (pattern: RegExp, example: string) =>
  z
    .preprocess(
      (given) => (typeof given === "string" ? [given] : given),
      z.array(z.string().trim().regex(pattern, `Give a package and its exact version, as in ${example}.`)).max(200),
    )
    .optional();

export const packagesShape = {
  npm: pins(/^(@[a-z\d][\w.-]*\/)?[a-z\d][\w.-]*@\d+\.\d+\.\d+(?!.*\.t(gz|ar))(-[a-z\d.-]+)?$/i, "name@1.2.3"),
  pypi: pins(/^[a-z\d][\w.-]*(\[[\w,-]+\])?==\d(?!.*\.(whl|zip|t[gblxa]))[a-z\d.!]*$/i, "name==1.2.3"),
};

export interface Packages {
  /** Each as `NAME@VERSION`. */
  npm?: readonly string[] | undefined;
  /** Each as `NAME==VERSION`. Only wheels are taken. */
  pypi?: readonly string[] | undefined;
  /** Installs from PyPI only what is listed. */
  withoutDependencies?: boolean;
}

/** Give `sandbox` to a sandbox, and its `node` and `python3` find the packages, whose commands are on its PATH. */
export interface Installed {
  sandbox: Required<Pick<SandboxSpec, "mounts" | "files" | "env">>;
  /** Those of the first package. */
  commands: string[];
}
