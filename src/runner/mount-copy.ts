/** Copies what the survey allows of a mounted folder, and adds it to the hash. Links stay links. */
import type { Hash } from "node:crypto";
import * as fs from "node:fs";
import { basename, dirname, join } from "node:path";
import { isWithin } from "../evidence/paths.js";
import { importedFolders, interpreterFor, keptCurrent } from "./mount-python.js";
import { type MountEntry, type MountSurvey, REASONS, type Reason } from "./mount-survey.js";

/** Every sandbox has these. */
const SYSTEM = /^\/(usr\/)?(s?bin|lib\w*|share|include|dev)(\/|$)/;

export interface Copy {
  survey: MountSurvey;
  hash: Hash;
  /** The paths of all mounts. */
  mounted: readonly string[];
  /** Where the sandbox has a path of this mount. */
  placeOf(path: string): string;
  leaveOut(path: string, reason: Reason): void;
  say(message: string): void;
}

const users = (text: string): Reason => ({ text, isUsers: true });
const childOf = (entry: MountEntry | undefined, name: string | RegExp): MountEntry | undefined =>
  entry?.children.find(({ path }) => (typeof name === "string" ? basename(path) === name : name.test(basename(path))));

function write(to: string, content: Buffer, isExecutable: boolean, { hash }: Copy, written = content): void {
  const mode = isExecutable ? 0o755 : 0o644;
  const file = fs.openSync(to, "wx");
  try {
    fs.writeFileSync(file, written);
    fs.fchmodSync(file, mode);
  } finally {
    fs.closeSync(file);
  }
  hash.update(`file ${mode} ${content.length}\0`).update(content);
}

function copyFile(entry: Pick<MountEntry, "path" | "stats" | "isInstalled">, to: string, copy: Copy): void {
  const { path, stats } = entry;
  const { content, changed } = copy.survey.contentOf(entry);
  if (changed) copy.leaveOut(path, REASONS.value);
  write(to, content, (stats.mode & 0o100) !== 0, copy, changed ? content : keptCurrent(path, content));
}

function link(target: string, to: string, { hash }: Copy): void {
  fs.symlinkSync(target, to);
  hash.update(`link ${target}\0`);
}

/** The agent may need what a link or an editable install leads to, but only the user can let that in. */
function noteIfOutside(path: string, leadsTo: string, copy: Copy): void {
  if (!fs.existsSync(leadsTo)) return;
  const real = fs.realpathSync(leadsTo);
  if (SYSTEM.test(real) || copy.mounted.some((folder) => isWithin(real, folder))) return;
  copy.leaveOut(path, users(`it leads to ${real}, which needs a --mount of its own`));
}

/** Fails where a link has the name, so nothing is written through one. */
function makeFolder(path: string): void {
  fs.mkdirSync(path);
  fs.chmodSync(path, 0o755);
}

function addInterpreter(venv: MountEntry, to: string, copy: Copy): void {
  const additions = interpreterFor(venv.path, copy.placeOf(venv.path), copy.mounted);
  if (typeof additions === "string") {
    copy.leaveOut(join(venv.path, "bin/python"), users(additions));
    return;
  }
  const folders = new Set([to, join(to, "bin")]);
  const makeParents = (path: string): void => {
    if (folders.has(dirname(path))) return;
    makeParents(dirname(path));
    makeFolder(dirname(path));
    folders.add(dirname(path));
  };
  for (const [name, added] of additions) {
    const path = join(to, name);
    makeParents(path);
    fs.rmSync(path, { force: true });
    copy.hash.update(`${name}\0`);
    if ("link" in added) link(added.link, path, copy);
    else if ("text" in added) write(path, copy.survey.cleaned(path, added.text), added.executable ?? false, copy);
    else copyFile({ path: added.file, stats: fs.lstatSync(added.file), isInstalled: true }, path, copy);
  }
}

function noteWhatIsLacking(venv: MountEntry, copy: Copy): void {
  const settings = join(venv.path, "pyvenv.cfg");
  if (/^include-system-site-packages *= *true/im.test(fs.readFileSync(settings, "utf8"))) {
    copy.leaveOut(settings, users("only the system's packages that it asks for, so install those in the virtualenv"));
  }
  const packages = childOf(childOf(childOf(venv, "lib"), /^python3/), "site-packages")?.children ?? [];
  const ordinary = packages.filter((each) => childOf(each, "__init__.py"));
  if (ordinary.length > 5 && !ordinary.some((each) => childOf(each, "__pycache__"))) {
    const cure = `${venv.path}/bin/python -m compileall -q ${venv.path}`;
    copy.say(`${venv.path} has no compiled modules, which slows each start of the agent. To make them: ${cure}`);
  }
}

const isVirtualenv = (entry: MountEntry): boolean =>
  childOf(entry, "pyvenv.cfg")?.stats.isFile() === true && childOf(childOf(entry, "bin"), "python") !== undefined;

export function copyTree(entry: MountEntry, to: string, copy: Copy): void {
  const { path, stats, children } = entry;
  if (stats.isSymbolicLink()) {
    link(fs.readlinkSync(path), to, copy);
    const isInterpreter = /\/bin\/[^/]+$/.test(path) && fs.existsSync(join(path, "../../pyvenv.cfg"));
    if (!isInterpreter) noteIfOutside(path, path, copy);
  } else if (stats.isFile()) {
    copyFile(entry, to, copy);
    for (const folder of importedFolders(path)) noteIfOutside(path, folder, copy);
  } else {
    makeFolder(to);
    for (const child of children) {
      const reason = copy.survey.reasonToLeaveOut(child);
      if (reason) copy.leaveOut(child.path, reason);
      else {
        copy.hash.update(`${basename(child.path)}\0`);
        copyTree(child, join(to, basename(child.path)), copy);
      }
    }
    if (isVirtualenv(entry)) {
      addInterpreter(entry, to, copy);
      noteWhatIsLacking(entry, copy);
    }
    copy.hash.update("end\0");
  }
}
