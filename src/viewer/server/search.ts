/**
 * Searches the events of many trials. Each request goes on for a moment and says where it stopped, so the first hits
 * come early, other pages are answered meanwhile, and a search ends when nobody asks for more.
 */
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { messageOf } from "../../core/errors.js";
import { sha256 } from "../../core/hash.js";
import type { Span } from "../../core/received.js";
import type { TrialRow } from "../../report/trial-row.js";
import { ARTIFACTS, EVENTS } from "../../store/attempt-log.js";
import { fileVersionWithin, type RunFolder } from "../../store/run-folder.js";
import type { EventHit, Piece, SearchStep } from "../api.js";
import { hitFinder, withinLimit } from "../text-search.js";
import { marked } from "./passages.js";
import { chosen } from "./queries.js";
import type { RunsSnapshot } from "./run-index.js";
import { Transcript } from "./transcript.js";

const STEP_MS = { withHits: 100, without: 400 };
const MOST_TRIALS = 20;
const MOST_EVENTS = 3;
const CONTEXT = 90;

/** A model's response as the harness got it. Its event holds the same words. */
const RESPONSE = /"response":"([0-9a-f]{64})"/g;
const CONTENT = /"type":"(?:file-change|blocked-request)".*?"(?:content|body)":"([0-9a-f]{64})"/g;
const idsIn = (log: string, pattern: RegExp): string[] => Array.from(log.matchAll(pattern), ([, id = ""]) => id);

function snippet(text: string, hit: readonly Span[]): Piece[] {
  const [start, end] = hit[0] as Span;
  const [from, to] = [Math.max(0, start - CONTEXT), Math.min(text.length, end + CONTEXT)];
  const dots = (isCut: boolean): Piece[] => (isCut ? [{ text: "…" }] : []);
  return [...dots(from > 0), ...marked(text, { hit }, [from, to]), ...dots(to < text.length)];
}

class Search {
  private readonly findHits: (text: string) => Span[];
  /** Runs of letters and digits, which are the same in a log as on a page. */
  private readonly words: RegExp[];
  /** Trials of one task share most of their files, and an artifact's id is its hash. */
  private readonly wordsByArtifact = new Map<string, RegExp[]>();

  constructor(text: string) {
    this.findHits = hitFinder(text);
    this.words = [...new Set(text.match(/[\p{L}\d]+/gu))].map((word) => new RegExp(word, "iu"));
  }

  /** Parsing a log takes many times as long as reading it, so that is done only where its files hold every word. */
  private mayHold(folder: RunFolder, path: string, problems: Set<string>): boolean {
    if (!fileVersionWithin(folder.path, join(path, EVENTS))) throw new Error("Its log is missing.");
    const log = readFileSync(join(path, EVENTS), "utf8");
    if (!log.endsWith("\n")) problems.add("Its log is cut off.");
    const artifacts = join(path, ARTIFACTS);
    const entries = fileVersionWithin(folder.path, artifacts) ? readdirSync(artifacts, { withFileTypes: true }) : [];
    const files = new Set(entries.filter((entry) => entry.isFile()).map(({ name }) => name));
    if (idsIn(log, CONTENT).some((id) => !files.has(id))) problems.add("A file that it stored is missing.");
    for (const id of idsIn(log, RESPONSE)) files.delete(id);

    let lacking = this.words.filter((word) => !word.test(log));
    for (const id of files) {
      if (lacking.length === 0) break;
      const held = this.wordsByArtifact.get(id) ?? this.wordsIn(artifacts, id, problems);
      lacking = lacking.filter((word) => !held.includes(word));
    }
    return lacking.length === 0;
  }

  private wordsIn(artifacts: string, id: string, problems: Set<string>): RegExp[] {
    const content = readFileSync(join(artifacts, id));
    const text = content.toString();
    const held = this.words.filter((word) => word.test(text));
    if (sha256(content) === id) this.wordsByArtifact.set(id, held);
    else problems.add("A file that it stored has been changed.");
    return held;
  }

  /** Whatever keeps a part of the attempt from being searched goes into `problems`. */
  hitsIn(folder: RunFolder, trial: TrialRow, attempt: number, problems: Set<string>): EventHit[] {
    if (!this.mayHold(folder, folder.attemptPath(trial.id, attempt), problems)) return [];
    const transcript = new Transcript(folder, trial, attempt);
    if (transcript.damagedLines > 0) problems.add("Its log has a damaged line.");
    return transcript.events.flatMap((event) => {
      const found = transcript.found(event, this.findHits);
      if (!found) return [];
      const { title } = transcript.wholeEntry(event);
      return { attempt, seq: event.seq, title, pieces: snippet(found.text, found.spans) };
    });
  }
}

/** The filters of the URL choose the trials, and every attempt of each is searched, the latest first. */
export function searchStep(snapshot: RunsSnapshot, query: URLSearchParams): SearchStep {
  const text = withinLimit(query.get("find") ?? "").trim();
  if (text === "") throw new Error("Give the text to search for.");
  const { trials } = chosen(snapshot, query);
  const listing = sha256(trials.map(({ run, id }) => run + id).join()).slice(0, 16);
  if (listing !== (query.get("listing") ?? listing)) {
    throw new Error("The trials have changed since this search began. Reload the page to begin it again.");
  }
  const from = Math.min(trials.length, Math.max(0, Math.floor(Number(query.get("from"))) || 0));
  const step: SearchStep = { listing, total: trials.length, end: from, hits: [], notBegun: 0, unread: [] };
  const [search, began] = [new Search(text), performance.now()];
  for (const trial of trials.slice(from)) {
    const folder = snapshot.runs.get(trial.run)?.folder as RunFolder;
    const problems = new Set<string>();
    const tried = <Item>(read: () => Item[]): Item[] => {
      try {
        return read();
      } catch (error) {
        problems.add(messageOf(error));
        return [];
      }
    };
    const attempts = new Set([...tried(() => folder.attempts(trial.id)), trial.attempt].filter((each) => each > 0));
    const events = [...attempts].reverse().flatMap((each) => tried(() => search.hitsIn(folder, trial, each, problems)));
    if (attempts.size === 0) step.notBegun++;
    if (problems.size > 0) step.unread.push({ trial: snapshot.lineOf(trial), reason: [...problems].join(" ") });
    if (events.length > 0) {
      step.hits.push({
        trial: snapshot.lineOf(trial),
        events: events.slice(0, MOST_EVENTS),
        eventCount: events.length,
      });
    }
    step.end++;
    const allowed = step.hits.length > 0 ? STEP_MS.withHits : STEP_MS.without;
    if (step.hits.length >= MOST_TRIALS || performance.now() - began > allowed) break;
  }
  return step;
}
