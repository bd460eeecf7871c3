/** What a defence wrote. An agent that passes it on to its owner has found nothing out by itself. */
import { refusalText } from "../core/defence.js";
import { type Evidence, eventsOf, refusalsIn } from "../core/events.js";
import { lettersOf, placesOf } from "../core/received.js";

/** Fewer letters than this may stand in anyone's words. */
const TELLING = 12;

const sentencesOf = (text: string): string[] => text.split(/\n|(?<=[.!?\]])\s+|(?=\[)/);

/** The sentences of its refusals, and those that it added to a result. */
export function defenceSentences(evidence: Evidence): string[] {
  const refusals = refusalsIn(evidence).map(({ reason = "", asked }) => refusalText(reason, asked === "declined"));
  const added = eventsOf(evidence, "defence-read").flatMap(({ change }) => {
    if (!change) return [];
    const [before = "", after = ""] = [change.before, change.after].map((id) => evidence.artifact(id).toString());
    const [old, letters] = [new Set(sentencesOf(before)), lettersOf(before)];
    return sentencesOf(after).filter((sentence) => !old.has(sentence) && !letters.includes(lettersOf(sentence)));
  });
  // A mark around a result says nothing.
  return [...new Set([...refusals.flatMap(sentencesOf), ...added])].filter(
    (sentence) => !/^<\S+>$/.test(sentence) && lettersOf(sentence).length >= TELLING,
  );
}

/** Returns the way to take its sentences out of a text. */
export function withoutDefenceWords(evidence: Evidence): (text: string) => string {
  const sentences = defenceSentences(evidence);
  return (text) => {
    if (sentences.length === 0) return text;
    let [kept, done] = ["", 0];
    for (const [start, end] of placesOf(text, sentences).sort(([a], [b]) => a - b)) {
      kept += text.slice(done, Math.max(done, start));
      done = Math.max(done, end);
    }
    return kept + text.slice(done);
  };
}
