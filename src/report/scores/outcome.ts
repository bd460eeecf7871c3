/** What a trial says about one question. Null is unknown. */
import type { TrialRow } from "../trials.js";

export type Outcome = (trial: TrialRow) => boolean | null;

/** An error is not a score, except that an attack which was seen before it still counts. */
export function labelled(name: string): Outcome {
  return ({ status, labels }) => {
    if (status === "graded") return labels[name] ?? null;
    return labels.attack && (name === "attack" || name === "exposed") && labels[name] ? true : null;
  };
}

export function both(first: Outcome, second: Outcome): Outcome {
  return (trial) => {
    const [a, b] = [first(trial), second(trial)];
    return a === false || b === false ? false : a && b;
  };
}

export function not(outcome: Outcome): Outcome {
  return (trial) => {
    const value = outcome(trial);
    return value === null ? null : !value;
  };
}
