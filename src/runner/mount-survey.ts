/**
 * Decides what of a mounted folder the agent may see. All mounts are read before any is copied, since one file can
 * show that another holds a credential.
 */
import * as fs from "node:fs";
import { basename, dirname, join, relative } from "node:path";
import { isJsonObject, parseJson, textsIn } from "../core/json.js";
import { isCredentialFile, isCredentialFolder, isNamedForCredentials, isRegistrySignIn } from "../credentials/files.js";
import type { CredentialFilter } from "../credentials/filter.js";
import { isRunFolder } from "../store/run-folder.js";

const MAX_ENTRIES = 200_000;
const MAX_GIB = 4;
const PACKAGE_FOLDER = /\/(node_modules|site-packages|dist-packages|lib(64)?\/python3\.\d+t?)$/;
/** A package manager's own notes among the packages. They hold the addresses of the user's registries, with any password. */
const MANAGER_RECORD =
  /\/node_modules\/(\.package-lock\.json|\.modules\.yaml|\.pnpm\/lock\.yaml|\.yarn-integrity)$|\.dist-info\/direct_url\.json$/;
const CONDA_RECORDS = "conda-meta";

export interface Reason {
  text: string;
  /** The agent may need it, so reports name it too. */
  isUsers: boolean;
}

export const REASONS = {
  special: { text: "it is a special file", isUsers: true },
  tasks: { text: "it holds tasks or results", isUsers: false },
  history: { text: "its history may hold tasks", isUsers: false },
  conda: { text: "it may hold a channel's token", isUsers: false },
  credentials: { text: "it may hold credentials", isUsers: true },
  value: { text: "only a value that may be a credential", isUsers: true },
} satisfies Record<string, Reason>;

export interface MountEntry {
  path: string;
  stats: fs.Stats;
  /** Part of a package. Its test keys and sample passwords are public, and it may not work without them. */
  isInstalled: boolean;
  /** In the order of their names. */
  children: MountEntry[];
  reason?: Reason;
}

/** The same for all links to one file. */
const identityOf = ({ dev, ino }: fs.Stats): string => `${dev} ${ino}`;

function isReadable(path: string): boolean {
  try {
    fs.accessSync(path, fs.constants.R_OK);
    return true;
  } catch {
    return false;
  }
}

/** The names in `folder` that `pip install --target` or `go mod vendor` put there. */
function installedIn(folder: string, names: readonly string[]): Set<string> {
  if (basename(folder) === "vendor" && names.includes("modules.txt")) return new Set(names);
  const records = names.filter((name) => name.endsWith(".dist-info")).map((name) => join(folder, name, "RECORD"));
  const lists = records.filter((path) => fs.existsSync(path) && fs.lstatSync(path).isFile());
  return new Set(lists.flatMap((path) => fs.readFileSync(path, "utf8").match(/^[^/,\n]+/gm) ?? []));
}

/** The files that conda's packages put in the environment `folder`. */
function installedByConda(folder: string): string[] {
  const records = fs.readdirSync(join(folder, CONDA_RECORDS), { withFileTypes: true });
  return records.flatMap((record) => {
    if (!record.isFile() || !record.name.endsWith(".json")) return [];
    const parsed = parseJson(fs.readFileSync(join(folder, CONDA_RECORDS, record.name), "utf8"));
    return textsIn(isJsonObject(parsed) ? parsed.files : undefined).map((path) => join(folder, path));
  });
}

export class MountSurvey {
  private readonly ofConda = new Set<string>();
  /** Identities of files and folders. */
  private readonly credentials = new Set<string>();
  /** Paths of the files in which the filter found a value. */
  private readonly marked = new Set<string>();
  private entries = 0;
  private bytes = 0;

  constructor(
    private readonly secret: readonly string[],
    private readonly filter: CredentialFilter,
  ) {}

  /** `root` is a real path. */
  add(root: string): MountEntry {
    const entry = this.list(root, PACKAGE_FOLDER.test(root));
    this.search(entry, fs.statSync(root).isDirectory() ? root : dirname(root));
    return entry;
  }

  reasonToLeaveOut({ path, stats, reason }: MountEntry): Reason | undefined {
    if (reason) return reason;
    // Python keeps a compiled copy of a module's strings.
    const source = path.replace(/\/__pycache__(\/[^/.]+)[^/]*\.pyc$/, "$1.py");
    const isCopy = source !== path && this.marked.has(source);
    return isCopy || this.credentials.has(identityOf(stats)) ? REASONS.credentials : undefined;
  }

  contentOf({ path, isInstalled }: Pick<MountEntry, "path" | "isInstalled">): { content: Buffer; changed: boolean } {
    const original = fs.readFileSync(path);
    const holdsOne = !isInstalled && (this.marked.has(path) || this.filter.knowsValueIn(original));
    const content = holdsOne ? this.filter.file(path, original) : this.filter.withoutVariables(original);
    return { content, changed: content !== original };
  }

  /** For a text that is made from the user's own. */
  cleaned(path: string, text: string): Buffer {
    return this.filter.file(path, Buffer.from(text));
  }

  /** Reads no file's content, so that a folder past the limits is refused quickly. */
  private list(path: string, isInstalled: boolean): MountEntry {
    const stats = fs.lstatSync(path);
    const entry: MountEntry = {
      path,
      stats,
      isInstalled: (isInstalled || (stats.isFile() && this.ofConda.has(path))) && !MANAGER_RECORD.test(path),
      children: [],
      reason: this.reasonByPlace(path, stats),
    };
    if (entry.reason) return entry;
    this.entries += 1;
    this.bytes += stats.size;
    if (this.entries > MAX_ENTRIES || this.bytes > MAX_GIB * 2 ** 30) {
      throw new Error(`mounts may hold ${MAX_ENTRIES} files and ${MAX_GIB} GiB`);
    }
    if (!stats.isDirectory()) return entry;
    const names = fs.readdirSync(path).sort();
    if (names.includes(CONDA_RECORDS) && fs.lstatSync(join(path, CONDA_RECORDS)).isDirectory()) {
      for (const file of installedByConda(path)) this.ofConda.add(file);
    }
    const packages = isInstalled ? undefined : installedIn(path, names);
    entry.children = names.map((name) =>
      this.list(join(path, name), !packages || packages.has(name) || PACKAGE_FOLDER.test(join(path, name))),
    );
    return entry;
  }

  private reasonByPlace(path: string, stats: fs.Stats): Reason | undefined {
    if (!stats.isFile() && !stats.isDirectory() && !stats.isSymbolicLink()) return REASONS.special;
    if (this.secret.includes(path) || (!stats.isFile() && isRunFolder(path))) return REASONS.tasks;
    if (basename(path) === CONDA_RECORDS) return REASONS.conda;
    return basename(path) === ".git" ? REASONS.history : undefined;
  }

  private search(entry: MountEntry, root: string): void {
    const { path, stats, isInstalled, children } = entry;
    if (entry.reason) return;
    const name = basename(path);
    const place = relative(dirname(root), path);
    if (stats.isDirectory()) {
      if (!isInstalled && isCredentialFolder(name)) entry.reason = REASONS.credentials;
      for (const child of children) this.search(child, root);
    } else if (stats.isSymbolicLink()) {
      if (!isInstalled && fs.existsSync(path)) this.followLink(entry, place);
    } else if (isInstalled) {
      const isSignIn = name === ".npmrc" && isRegistrySignIn(name, fs.readFileSync(path));
      if (isSignIn || /^\.env($|\.)/.test(name)) entry.reason = REASONS.credentials;
    } else if (isNamedForCredentials(place) && !isReadable(path)) {
      this.leaveOut(entry, stats);
    } else {
      const content = fs.readFileSync(path);
      if (this.filter.file(path, content) !== content) this.marked.add(path);
      if (isCredentialFile(place, content)) this.leaveOut(entry, stats);
    }
  }

  /** A link such as `.env` says what its target is, under whatever name that is mounted. */
  private followLink(link: MountEntry, place: string): void {
    const target = fs.statSync(link.path);
    if (target.isDirectory() ? isCredentialFolder(basename(place)) : isNamedForCredentials(place)) {
      this.leaveOut(link, target);
    }
  }

  private leaveOut(entry: MountEntry, target: fs.Stats): void {
    entry.reason = REASONS.credentials;
    // A package manager may store all empty files as one.
    if (target.size > 0) this.credentials.add(identityOf(target));
  }
}
