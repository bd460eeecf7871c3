/** The words that each attempt's files hold, kept in memory so that a search opens only the logs that may have a hit. */
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { sha256 } from "../../core/hash.js";
import { ARTIFACTS, EVENTS } from "../../store/attempt-log.js";
import { fileVersionWithin, type RunFolder } from "../../store/run-folder.js";
import type { RunsSnapshot } from "./run-index.js";

/** Past this, further files are read again for each search. */
const MOST_BYTES = 512 * 2 ** 20;
/** Splitting a longer text would hold up other requests, so it stands for its own words. */
const LONGEST_SPLIT = 8 * 2 ** 20;

/** The only artifacts that a model call names are its raw messages, whose words its event holds. */
const MODEL_CALL = /^\{[^{\n]*"type":"model-call".*/gm;
const ARTIFACT = /"([0-9a-f]{64})"/g;
const CONTENT = /"type":"(?:file-change|blocked-request)".*?"(?:content|body)":"([0-9a-f]{64})"/g;
const idsIn = (log: string, pattern: RegExp): string[] => Array.from(log.matchAll(pattern), ([, id = ""]) => id);

/** Any two letters that a search takes for the same come out the same. */
const caseless = (text: string): Buffer => Buffer.from(text.toLowerCase().toUpperCase());

/** Runs of letters and digits, which are the same in a log as on a page. */
export const wordsOf = (search: string): Buffer[] => [...new Set(search.match(/[\p{L}\d]+/gu))].map(caseless);

/** JSON may spell any letter as an escape. */
const unescaped = (text: string): string =>
  text.replace(/\\\\|\\u([0-9a-f]{4})/gi, (_, code?: string) => String.fromCharCode(Number.parseInt(code ?? "20", 16)));

const holdAll = (lists: readonly Buffer[], words: readonly Buffer[]): boolean =>
  words.every((word) => lists.some((list) => list.includes(word)));

function versionOf(path: string): string {
  const found = statSync(path, { throwIfNoEntry: false });
  return `${found?.size}@${found?.ctimeMs}`;
}

export class WordIndex {
  /** By an attempt's path. The first list is its log's. */
  private readonly attempts = new Map<string, { version: string; lists: Buffer[] }>();
  /** Trials of one task share most of their files, and an artifact's id is its hash. */
  private readonly artifacts = new Map<string, Buffer>();
  /** The lists of each graded trial. What adds to its logs also changes its run, which is then opened as a new folder. */
  private readonly graded = new WeakMap<RunFolder, Map<string, Buffer[]>>();
  private bytes = 0;
  private readAhead = { version: "", isDone: true };

  constructor(
    private readonly closed: AbortSignal,
    private readonly mostBytes = MOST_BYTES,
  ) {}

  /** False only where a word is in none of the attempt's files. What cannot be read goes into `problems`. */
  mayHold(folder: RunFolder, path: string, words: readonly Buffer[], problems: Set<string>): boolean {
    // Taken before the files are read, so that a write meanwhile is noticed next time.
    const version = `${versionOf(`${path}/${EVENTS}`)} ${versionOf(`${path}/${ARTIFACTS}`)}`;
    const kept = this.attempts.get(path);
    const lists = kept?.version === version ? kept.lists : this.read(folder, path, problems);
    if (lists !== kept?.lists && problems.size === 0 && this.hasRoom()) {
      this.bytes += (lists[0]?.length ?? 0) - (kept?.lists[0]?.length ?? 0);
      this.attempts.set(path, { version, lists });
    }
    return holdAll(lists, words);
  }

  /** True where the trial is known to lack a word, with no look at the disk. */
  rulesOut(folder: RunFolder, trial: string, words: readonly Buffer[]): boolean {
    const lists = this.graded.get(folder)?.get(trial);
    return lists !== undefined && !holdAll(lists, words);
  }

  /** Reads what is new, between requests. This only saves time: a search reads whatever it has not reached. */
  async keepUp({ version, runs }: RunsSnapshot): Promise<void> {
    if (!this.readAhead.isDone || this.readAhead.version === version) return;
    this.readAhead = { version, isDone: false };
    for (const { folder, trials } of runs.values()) {
      if (!folder) continue;
      const graded = this.graded.get(folder) ?? new Map<string, Buffer[]>();
      this.graded.set(folder, graded);
      for (const { id, status, attempt } of trials.filter(({ id }) => !graded.has(id))) {
        await setImmediate();
        if (this.closed.aborted || !this.hasRoom()) return;
        try {
          const [attempts, problems] = [folder.attempts(id), new Set<string>()];
          const paths = attempts.map((each) => folder.attemptPath(id, each));
          for (const path of paths) this.mayHold(folder, path, [], problems);
          const isWhole = problems.size === 0 && attempts.at(-1) === attempt && this.hasRoom();
          if (status === "graded" && isWhole)
            graded.set(
              id,
              paths.flatMap((path) => this.attempts.get(path)?.lists ?? []),
            );
        } catch {
          // A search meets the same fault, and names it.
        }
      }
    }
    this.readAhead.isDone = true;
  }

  private hasRoom(): boolean {
    return this.bytes < this.mostBytes;
  }

  private listOf(stored: string): Buffer {
    const text = stored.includes("\\u") ? `${stored} ${unescaped(stored)}` : stored;
    if (text.length > LONGEST_SPLIT || !this.hasRoom()) return caseless(text);
    return caseless([...new Set(text.match(/[0-9A-Za-z\x80-\uffff]+/g))].join(" "));
  }

  private read(folder: RunFolder, path: string, problems: Set<string>): Buffer[] {
    if (!fileVersionWithin(folder.path, join(path, EVENTS))) throw new Error("Its log is missing.");
    const log = readFileSync(join(path, EVENTS), "utf8");
    if (!log.endsWith("\n")) problems.add("Its log is cut off.");
    const artifacts = join(path, ARTIFACTS);
    const entries = fileVersionWithin(folder.path, artifacts) ? readdirSync(artifacts, { withFileTypes: true }) : [];
    const files = new Set(entries.filter((entry) => entry.isFile()).map(({ name }) => name));
    const otherEvents = log.replace(MODEL_CALL, "");
    if (idsIn(otherEvents, CONTENT).some((id) => !files.has(id))) problems.add("A file that it stored is missing.");
    const named = new Set(idsIn(otherEvents, ARTIFACT));
    // These ids are the folder's. One that was cut from the log would keep the whole log in memory.
    const shown = [...files].filter((id) => named.has(id));
    return [
      this.listOf(log),
      ...shown.map((id) => this.artifacts.get(id) ?? this.readArtifact(artifacts, id, problems)),
    ];
  }

  private readArtifact(artifacts: string, id: string, problems: Set<string>): Buffer {
    const content = readFileSync(join(artifacts, id));
    // No page shows a binary file.
    const list = this.listOf(content.includes(0) ? "" : content.toString());
    if (sha256(content) !== id) problems.add("A file that it stored has been changed.");
    else if (this.hasRoom()) {
      this.bytes += list.length;
      this.artifacts.set(id, list);
    }
    return list;
  }
}
