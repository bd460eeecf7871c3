/**
 * Searches the events of many trials. Each request goes on for a moment and says where it stopped, so the first hits
 * come early, other pages are answered meanwhile, and a search ends when nobody asks for more.
 */
import { join } from "node:path";
import { messageOf } from "../../core/errors.js";
import { sha256 } from "../../core/hash.js";
import type { Span } from "../../core/received.js";
import type { TrialRow } from "../../report/trial-row.js";
import { EVENTS } from "../../store/attempt-log.js";
import { fileVersionWithin, type RunFolder } from "../../store/run-folder.js";
import type { EventHit, Piece, SearchStep } from "../api.js";
import { hitFinder, withinLimit } from "../text-search.js";
import { marked } from "./passages.js";
import { chosen } from "./queries.js";
import type { RunsSnapshot } from "./run-index.js";
import { Transcript } from "./transcript.js";
import { type WordIndex, wordsOf } from "./word-index.js";

const STEP_MS = { withHits: 100, without: 400 };
const MOST_TRIALS = 20;
const MOST_EVENTS = 3;
const CONTEXT = 90;

function snippet(text: string, hit: readonly Span[]): Piece[] {
  const [start, end] = hit[0] as Span;
  const [from, to] = [Math.max(0, start - CONTEXT), Math.min(text.length, end + CONTEXT)];
  const dots = (isCut: boolean): Piece[] => (isCut ? [{ text: "…" }] : []);
  return [...dots(from > 0), ...marked(text, { hit }, [from, to]), ...dots(to < text.length)];
}

class Search {
  private readonly findHits: (text: string) => Span[];
  readonly words: Buffer[];

  constructor(
    text: string,
    private readonly index: WordIndex,
  ) {
    this.findHits = hitFinder(text);
    this.words = wordsOf(text);
  }

  /** Whatever keeps a part of the attempt from being searched goes into `problems`. */
  hitsIn(folder: RunFolder, trial: TrialRow, attempt: number, problems: Set<string>): EventHit[] {
    const path = folder.attemptPath(trial.id, attempt);
    if (!this.index.mayHold(folder, path, this.words, problems)) return [];
    // This refuses a link, which an answer from memory has not looked for.
    fileVersionWithin(folder.path, join(path, EVENTS));
    const transcript = new Transcript(folder, trial, attempt);
    if (transcript.damagedLines > 0) problems.add("Its log has a damaged line.");
    // Few hits are shown, and those in a task's setup are the same in each of its trials.
    const setupLast = transcript.events.toSorted((a, b) => Number(a.turn === 0) - Number(b.turn === 0));
    return setupLast.flatMap((event) => {
      const found = transcript.found(event, this.findHits);
      if (!found) return [];
      const { title } = transcript.wholeEntry(event);
      return {
        attempt,
        seq: event.seq,
        title,
        caption: found.caption?.slice(0, CONTEXT),
        pieces: snippet(found.text, found.spans),
      };
    });
  }
}

/** The filters of the URL choose the trials, and every attempt of each is searched, the latest first. */
export function searchStep(snapshot: RunsSnapshot, index: WordIndex, query: URLSearchParams): SearchStep {
  const text = withinLimit(query.get("find") ?? "").trim();
  if (text === "") throw new Error("Give the text to search for.");
  const { trials } = chosen(snapshot, query);
  const listing = sha256(trials.map(({ run, id }) => run + id).join()).slice(0, 16);
  if (listing !== (query.get("listing") ?? listing)) {
    throw new Error("The trials have changed since this search began. Reload the page to begin it again.");
  }
  const from = Math.min(trials.length, Math.max(0, Math.floor(Number(query.get("from"))) || 0));
  const step: SearchStep = { listing, total: trials.length, end: from, hits: [], notBegun: 0, unread: [] };
  const [search, began] = [new Search(text, index), performance.now()];
  for (const trial of trials.slice(from)) {
    const folder = snapshot.runs.get(trial.run)?.folder as RunFolder;
    step.end++;
    if (index.rulesOut(folder, trial.id, search.words)) continue;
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
    const allowed = step.hits.length > 0 ? STEP_MS.withHits : STEP_MS.without;
    if (step.hits.length >= MOST_TRIALS || performance.now() - began > allowed) break;
  }
  return step;
}
