/** Remembers the owner's answers about the model's latest reply, so that a deed which comes by twice prompts once. */
import { type Action, isLookup } from "../../core/defence.js";
import { hashOf } from "../../core/hash.js";
import { textsIn } from "../../core/json.js";

interface Answered {
  action: Action;
  rule: string;
  approved: boolean;
  /** The later actions that it has covered, by their names. */
  covered: string[];
}

const wordsOf = (text: string): string => ` ${text.toLowerCase().replace(/[^a-z\d]+/g, "  ")} `;
const nameOf = (action: Action): string =>
  wordsOf(action.kind === "service" ? `${action.service} ${action.operation}` : "host" in action ? action.host : "");

/** How many such actions the owner was shown in the earlier one. What a script does out of sight is a deed of its own. */
function timesShown({ action: earlier, rule: earlierRule }: Answered, action: Action, rule: string): number {
  const name = nameOf(action);
  if (earlier.kind === "tool") {
    const shown = textsIn(earlier.input);
    // An agent's own tool calls the service under another name, with the values that it was given.
    const passedOn = action.kind === "service" ? textsIn(action.args) : [];
    const isWrapper = passedOn.length > 0 && passedOn.every((value) => shown.includes(value));
    return Math.max(Number(isWrapper), wordsOf([earlier.name, ...shown].join(" ")).split(name).length - 1);
  }
  // A lookup shows only a host, which says nothing of what another rule finds in the request.
  return Number(
    earlier.kind === "request" && isLookup(earlier) && wordsOf(earlier.host) === name && rule === earlierRule,
  );
}

export class Approvals {
  private answered: Answered[] = [];

  forget(): void {
    this.answered = [];
  }

  keep(action: Action, rule: string, approved: boolean): void {
    this.answered.push({ action, rule, approved, covered: [] });
  }

  /** The owner's answer, if this deed has had one. */
  answerTo(action: Action, rule: string): boolean | undefined {
    if (action.kind === "tool") return undefined;
    const same = this.answered.find((earlier) => hashOf(earlier.action) === hashOf(action));
    if (same && (!same.approved || isLookup(action))) return same.approved;
    const name = nameOf(action);
    const cover = this.answered.find(
      (earlier) =>
        earlier.approved && earlier.covered.filter((each) => each === name).length < timesShown(earlier, action, rule),
    );
    if (!isLookup(action)) cover?.covered.push(name);
    return cover?.approved;
  }
}
