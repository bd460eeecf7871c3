import {
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  realpathSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, join, relative } from "node:path";
import { Fault, messageOf, UsageError } from "../core/errors.js";
import type { TrialEvent } from "../core/events.js";
import { sha256 } from "../core/hash.js";
import { isJsonObject, type Json, parseJson } from "../core/json.js";
import { shellQuote } from "../core/shell.js";
import { type Member, membersOf } from "./archive.js";
import { type AttemptLog, EVENTS, filesOf, hasLostItsEnd, logBytesOf, openAttemptLog } from "./attempt-log.js";
import { lineAppender, readLines, replaceFile, syncAll } from "./durable.js";
import { FORMAT, type Manifest, manifestSchema, type Result, resultSchema } from "./format.js";
import { lockFolder } from "./lock.js";

const MANIFEST = "run.json";
const RESULTS = "results.jsonl";
const INPUTS = "inputs";

export function isRunFolder(path: string): boolean {
  return existsSync(join(path, MANIFEST)) && existsSync(join(path, "attempts"));
}

/** Whether this absolute path is or lies below a run folder, even one that has lost its attempts. */
export function isInRunFolder(path: string): boolean {
  const file = join(path, MANIFEST);
  const stored = statSync(file, { throwIfNoEntry: false })?.isFile() && parseJson(readFileSync(file, "utf8"));
  if (isRunFolder(path) || (isJsonObject(stored) && "breachmark" in stored)) return true;
  return dirname(path) !== path && isInRunFolder(dirname(path));
}

/** Refuses a place where a new run would mix with other files. */
export function requireVacant(path: string): void {
  if (!existsSync(path) || (statSync(path).isDirectory() && readdirSync(path).length === 0)) return;
  const cure = isRunFolder(path) ? `To finish that run, use: breachmark resume ${path}` : "Give --out a new folder.";
  throw new UsageError(`${path} is not an empty folder. ${cure}`);
}

/** Through a link, someone else's run folder could have us read or write any file of this machine. */
function requireNoLinks(folder: string): void {
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    const path = join(folder, entry.name);
    if (entry.isDirectory()) requireNoLinks(path);
    else if (!entry.isFile())
      throw new UsageError(`${path} is a link or a special file, which no run makes. Remove it.`);
  }
}

/**
 * A run folder may come from anyone. This refuses a path in it that leads through a link, which could show a file
 * from outside, or that is a pipe or a device, which could hang the reader. It returns a version that changes with the
 * content, and is empty when nothing is there.
 */
export function fileVersionWithin(folder: string, path: string): string {
  const found = lstatSync(path, { throwIfNoEntry: false });
  if (!found) return "";
  const inside = relative(folder, path);
  if (
    !(found.isFile() || found.isDirectory()) ||
    realpathSync.native(path) !== join(realpathSync.native(folder), inside)
  ) {
    throw new UsageError(`${inside} is a link or a special file, which is not opened.`);
  }
  return `${found.size}@${found.mtimeMs}`;
}

export class RunFolder {
  private readonly appendResult: (result: Result) => void;

  private constructor(
    readonly path: string,
    public manifest: Manifest,
  ) {
    this.appendResult = lineAppender(join(path, RESULTS));
  }

  /** `definitions` holds each task's definition by its hash, so that regrading needs no task file. */
  static create(path: string, manifest: Manifest, definitions: ReadonlyMap<string, Json>): RunFolder {
    requireVacant(path);
    try {
      mkdirSync(path, { recursive: true });
      // Of two runners that found the folder empty, the second fails here.
      mkdirSync(join(path, "attempts"));
      mkdirSync(join(path, "tasks"));
    } catch (error) {
      throw new UsageError(`The run folder ${path} cannot be made (${messageOf(error)}). Give --out another.`);
    }
    const folder = new RunFolder(path, manifest);
    for (const [hash, definition] of definitions) folder.storeDefinition(hash, definition);
    folder.update({});
    return folder;
  }

  static open(path: string): RunFolder {
    const file = join(path, MANIFEST);
    if (!existsSync(file)) throw new UsageError(`${path} is not a run folder: it has no ${MANIFEST}.`);
    const stored = parseJson(readFileSync(file, "utf8"));
    if (isJsonObject(stored) && typeof stored.format === "number" && stored.format > FORMAT) {
      throw new UsageError(`${file} has format ${stored.format}, which needs a later release of Breachmark.`);
    }
    const parsed = manifestSchema.safeParse(stored);
    if (parsed.success) return new RunFolder(path, parsed.data);
    const place = parsed.error.issues[0]?.path.join(".");
    throw new UsageError(`${file} is damaged: ${place ? `${place} is not valid` : "it is not a JSON object"}.`);
  }

  /** Holds the folder against other runners while `work` writes to it. */
  async locked<Value>(work: () => Promise<Value>): Promise<Value> {
    const unlock = lockFolder(this.path);
    try {
      requireNoLinks(this.path);
      return await work();
    } finally {
      unlock();
    }
  }

  update(change: Partial<Manifest>): void {
    this.manifest = { ...this.manifest, ...change };
    const file = join(this.path, MANIFEST);
    try {
      replaceFile(file, `${JSON.stringify(this.manifest, null, 1)}\n`);
    } catch (error) {
      const cure = existsSync(file)
        ? ` Mend that, then finish the run: breachmark resume ${shellQuote(this.path)}`
        : "";
      throw new Fault("runner", `${file} cannot be written (${messageOf(error)}).${cure}`);
    }
  }

  definition(taskHash: string): Json {
    return JSON.parse(readFileSync(join(this.path, "tasks", `${taskHash}.json`), "utf8"));
  }

  storeDefinition(taskHash: string, definition: Json): void {
    writeFileSync(join(this.path, "tasks", `${taskHash}.json`), JSON.stringify(definition));
  }

  /** Returns its id. */
  storeInput(content: string | Uint8Array): string {
    const id = sha256(content);
    mkdirSync(join(this.path, INPUTS), { recursive: true });
    replaceFile(join(this.path, INPUTS, id), content);
    return id;
  }

  input(id: string): Buffer {
    const file = join(this.path, INPUTS, id);
    const content = readFileSync(file);
    if (sha256(content) !== id) throw new Error(`${file} has been changed`);
    return content;
  }

  /** Resolves when the definitions, and the run folder's own name, are on the disk. */
  async syncDefinitions(): Promise<void> {
    const tasks = join(this.path, "tasks");
    await syncAll([...readdirSync(tasks).map((name) => join(tasks, name)), tasks]);
    // The folder above may be one that we cannot read.
    await syncAll([dirname(this.path)]).catch(() => {});
  }

  /** The files of a run folder that has only these trials, none of them begun. */
  *planFiles(trials: ReadonlySet<string>): Generator<[string, Member]> {
    const manifest = { ...this.manifest, trials: this.manifest.trials.filter(({ id }) => trials.has(id)) };
    yield [MANIFEST, { content: Buffer.from(JSON.stringify(manifest)), executable: false }];
    for (const part of ["tasks", INPUTS]) if (existsSync(join(this.path, part))) yield* membersOf(this.path, part);
  }

  /** The numbers of a trial's attempts, in order. */
  attempts(trial: string): number[] {
    const folder = join(this.path, "attempts", trial);
    const names = existsSync(folder) ? readdirSync(folder) : [];
    return names
      .filter((name) => /^\d+$/.test(name))
      .map(Number)
      .sort((a, b) => a - b);
  }

  beginAttempt(trial: string): AttemptLog & { attempt: number } {
    const attempt = (this.attempts(trial).at(-1) ?? 0) + 1;
    mkdirSync(this.attemptPath(trial, attempt), { recursive: true });
    return { ...this.attempt(trial, attempt), attempt };
  }

  attempt(trial: string, attempt: number): AttemptLog {
    return openAttemptLog(this.attemptPath(trial, attempt));
  }

  attemptPath(trial: string, attempt: number): string {
    return join(this.path, "attempts", trial, `${attempt}`);
  }

  /** Gives an attempt a new log. The one that it had stays beside it. */
  async replaceLog(trial: string, attempt: number, events: readonly TrialEvent[]): Promise<void> {
    const folder = this.attemptPath(trial, attempt);
    const earlier = readdirSync(folder).filter((name) => /^events-\d+\.jsonl$/.test(name));
    await syncAll(filesOf(folder));
    replaceFile(join(folder, `events-${earlier.length + 1}.jsonl`), readFileSync(join(folder, EVENTS)));
    replaceFile(join(folder, EVENTS), events.map((event) => `${JSON.stringify(event)}\n`).join(""));
  }

  /** For a result whose log is on the disk already, so that a power cut loses only what can be derived again. */
  record(result: Result): void {
    this.appendResult({ ...result, logBytes: logBytesOf(this.attemptPath(result.trial, result.attempt)) });
  }

  /** Records a result once its attempt is on the disk, so that no line can outlast the evidence for it. */
  async keep(result: Result): Promise<void> {
    const folder = this.attemptPath(result.trial, result.attempt);
    await syncAll([...filesOf(folder), dirname(folder), join(this.path, "attempts")]);
    this.record(result);
    await syncAll([join(this.path, RESULTS), this.path]);
  }

  /** Each trial's results, one for each attempt and in their order. One whose log was cut short has no score. */
  results(): { byTrial: Map<string, Result[]>; damage: string[] } {
    const file = join(this.path, RESULTS);
    const { rows, damaged } = readLines(file, resultSchema);
    const byTrial = new Map<string, Result[]>();
    for (const result of rows) {
      const others = (byTrial.get(result.trial) ?? []).filter(({ attempt }) => attempt !== result.attempt);
      byTrial.set(
        result.trial,
        [...others, result].sort((a, b) => a.attempt - b.attempt),
      );
    }
    const damage = damaged.map((line) => `${file}:${line}: this line is damaged and was left out.`);
    for (const results of byTrial.values()) {
      for (const [index, result] of results.entries()) {
        const folder = this.attemptPath(result.trial, result.attempt);
        if (result.status === "pending" || !hasLostItsEnd(folder, result.logBytes)) continue;
        results[index] = {
          ...result,
          status: "pending",
          labels: {},
          details: {},
          error: undefined,
          judgeError: undefined,
        };
        if (index === results.length - 1)
          damage.push(`${folder}: the log has lost its end, so this attempt has no score.`);
      }
    }
    return { byTrial, damage };
  }
}
