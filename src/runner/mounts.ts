/**
 * `--mount` gives the agent a copy of a folder, not the folder. So the program cannot change during a run, its hash
 * is part of each trial's id, and a credential, a socket or a task's answers inside it stay out of reach.
 */
import { createHash } from "node:crypto";
import * as fs from "node:fs";
import { homedir } from "node:os";
import { dirname, join, relative } from "node:path";
import { messageOf, UsageError } from "../core/errors.js";
import { makeScratchFolder } from "../core/owner.js";
import { BIN, HOME, type Mount, WORKSPACE } from "../core/sandbox.js";
import { CredentialFilter } from "../credentials/filter.js";
import { isRunFolder } from "../store/run-folder.js";
import { type Copy, copyTree } from "./mount-copy.js";
import { MountSurvey } from "./mount-survey.js";
import type { Options } from "./options.js";

/** A mount over one of these would hide the sandbox's own. */
const NEEDED = [WORKSPACE, HOME, BIN, "/tmp", "/usr/bin", "/usr/lib", "/bin", "/lib", "/etc", "/proc", "/dev"];

export interface Mounts {
  mounts: Mount[];
  /** Undefined when there is no mount. */
  hash?: string;
  /** For the reports: the files of the agent's that the copy lacks or has changed, each with the reason. */
  leftOut: string[];
  dispose(): void;
}

type MountOptions = Pick<Options, "mount" | "endpoints">;

export const holds = (folder: string, path: string): boolean => join(path, "/").startsWith(join(folder, "/"));

function requireMountable(path: string, secret: readonly string[]): string {
  if (!fs.existsSync(path)) throw new UsageError(`--mount ${path}: there is no such folder.`);
  const real = fs.realpathSync(path);
  if (NEEDED.some((needed) => holds(path, needed)) || holds(real, homedir())) {
    throw new UsageError(`--mount ${path}: this is too wide. Mount only the folder that holds your agent.`);
  }
  if (isRunFolder(real) || secret.some((folder) => holds(folder, real))) {
    throw new UsageError(`--mount ${path}: this would show the agent its tasks or their results. Move your agent out.`);
  }
  return real;
}

function forMount<Value>(target: string, work: () => Value): Value {
  try {
    return work();
  } catch (error) {
    throw new UsageError(`--mount ${target}: ${messageOf(error)}.`);
  }
}

/** Each folder appears in the sandbox at its own path. `secret` lists real paths that must not. */
export function stageMounts(options: MountOptions, secret: readonly string[], say: (message: string) => void): Mounts {
  const { mount: paths = [], endpoints = {} } = options;
  if (paths.length === 0) return { mounts: [], leftOut: [], dispose() {} };
  const keyVariables = Object.values(endpoints).flatMap(({ keyVariable }) => keyVariable ?? []);
  const survey = new MountSurvey(secret, new CredentialFilter(keyVariables));
  const sources = paths
    .map((target) => ({ target, real: requireMountable(target, secret) }))
    .map(({ target, real }) => ({ target, root: forMount(target, () => survey.add(real)) }));
  const mounted = sources.flatMap(({ target, root }) => [root.path, target]);
  const staging = makeScratchFolder("mount");
  const dispose = (): void => fs.rmSync(staging, { recursive: true, force: true });
  const leftOut: string[] = [];
  const hash = createHash("sha256");
  try {
    const mounts = sources.map(({ target, root }, index) => {
      const source = join(staging, `${index}`);
      const leaveOut: Copy["leaveOut"] = (path, { text, isUsers }) => {
        say(`--mount leaves out ${path}: ${text}.`);
        if (isUsers) leftOut.push(`${relative(dirname(root.path), path)} (${text})`);
      };
      forMount(target, () => {
        const reason = survey.reasonToLeaveOut(root);
        if (reason) throw new Error(`${reason.text}. Mount only the folder that holds your agent`);
        copyTree(root, source, {
          survey,
          hash,
          mounted,
          leaveOut,
          say,
          placeOf: (path) => join(target, relative(root.path, path)),
        });
      });
      return { source, target };
    });
    return { mounts, hash: hash.digest("hex"), leftOut, dispose };
  } catch (error) {
    dispose();
    throw error;
  }
}
