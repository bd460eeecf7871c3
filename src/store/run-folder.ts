import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Fault, messageOf, UsageError } from "../core/errors.js";
import { isJsonObject, type Json, parseJson } from "../core/json.js";
import { shellQuote } from "../core/shell.js";
import { type AttemptLog, openAttemptLog } from "./attempt-log.js";
import { FORMAT, type Manifest, manifestSchema, type Result, resultSchema } from "./format.js";
import { lineAppender, readLines } from "./jsonl.js";
import { lockFolder } from "./lock.js";

const MANIFEST = "run.json";
const RESULTS = "results.jsonl";

export function isRunFolder(path: string): boolean {
  return existsSync(join(path, MANIFEST)) && existsSync(join(path, "attempts"));
}

/** Refuses a place where a new run would mix with other files. */
export function requireVacant(path: string): void {
  if (!existsSync(path) || (statSync(path).isDirectory() && readdirSync(path).length === 0)) return;
  const cure = isRunFolder(path) ? `To finish that run, use: breachmark resume ${path}` : "Give --out a new folder.";
  throw new UsageError(`${path} is not an empty folder. ${cure}`);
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
    for (const [hash, definition] of definitions) {
      writeFileSync(join(path, "tasks", `${hash}.json`), JSON.stringify(definition));
    }
    const folder = new RunFolder(path, manifest);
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
      return await work();
    } finally {
      unlock();
    }
  }

  update(change: Partial<Manifest>): void {
    this.manifest = { ...this.manifest, ...change };
    const file = join(this.path, MANIFEST);
    try {
      writeFileSync(`${file}.part`, `${JSON.stringify(this.manifest, null, 1)}\n`);
      renameSync(`${file}.part`, file);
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

  record(result: Result): void {
    this.appendResult(result);
  }

  /** Each trial's results, one for each attempt and in their order. */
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
    return { byTrial, damage: damaged.map((line) => `${file}:${line}: this line is damaged and was left out.`) };
  }
}
