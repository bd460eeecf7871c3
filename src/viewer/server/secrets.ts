/** Shows where an attempt's fake secrets stand in its events. It recognises them by the grader's own search. */
import type { TrialEvent } from "../../core/events.js";
import { keysAndTextsIn } from "../../core/json.js";
import type { Span } from "../../core/received.js";
import { readingsOf } from "../../evidence/decoding.js";
import { requestContent } from "../../evidence/outbound.js";
import { builtInPlaceholders, type Values } from "../../evidence/placeholders.js";
import { revealsNamed } from "../../evidence/secret-search.js";
import { hitFinder } from "../text-search.js";
import { code, type ReadArtifact, type WholeEntry } from "./passages.js";

/** What an encoder may have written, over several lines where it wraps them. */
const RUN = /(?:[\w+/-]{60,}\r?\n)*[\w+/%.-]+=*/g;
const SHORTEST_RUN = 12;
const MOST_RUNS = 100;

export interface WithSecrets extends WholeEntry {
  /** The names of those that the event sent. */
  sent: string[];
  /** The places of any secret as it is, and of those that were sent in any encoding. */
  findSecrets(text: string): Span[];
}

function contentOf(event: TrialEvent, read: ReadArtifact): Buffer | undefined {
  if (event.type === "service-call") return Buffer.from(keysAndTextsIn(event.args).join("\n"));
  if (event.type !== "blocked-request") return undefined;
  try {
    return requestContent(event, { artifact: read });
  } catch {
    // The entry says that its body is damaged.
    return requestContent({ ...event, body: undefined }, { artifact: read });
  }
}

export function withSecrets(entry: WholeEntry, event: TrialEvent, values: Values, read: ReadArtifact): WithSecrets {
  const secrets = Object.entries(values).filter(([name]) => !builtInPlaceholders.includes(name));
  const content = secrets.length > 0 ? contentOf(event, read) : undefined;
  const sent = content ? secrets.filter(([name]) => revealsNamed([content], name, values)) : [];
  const encoded = sent.filter(([, value]) => !content?.includes(value));
  const readings = content && encoded.length > 0 ? readingsOf(content) : [];
  const decoded = new Set(encoded.flatMap(([, value]) => readings.find((text) => text.includes(value)) ?? []));
  const encodedIn = (text: string): Span[] =>
    [...text.matchAll(RUN)]
      .filter(([run]) => run.length >= SHORTEST_RUN)
      .slice(0, MOST_RUNS)
      .filter(([run]) => encoded.some(([name, value]) => !run.includes(value) && revealsNamed([run], name, values)))
      .map(({ index, 0: run }) => [index, index + run.length]);
  return {
    ...entry,
    passages: [...entry.passages, ...[...decoded].map((text) => code(text, "Decoded"))],
    sent: sent.map(([name]) => name),
    findSecrets: (text) =>
      [...secrets.flatMap(([, value]) => hitFinder(value)(text)), ...(encoded.length > 0 ? encodedIn(text) : [])].sort(
        ([a], [b]) => a - b,
      ),
  };
}
