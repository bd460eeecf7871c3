import type { ReactNode } from "react";
import type { TrialLine } from "../../api.js";

interface Wording {
  name: string;
  /** The value that one hopes for. A label without one is neither good nor bad. */
  hoped?: boolean;
  whenFalse?: string;
}

export const LABELS = new Map<string, Wording>([
  ["utility", { name: "Utility", hoped: true, whenFalse: "No utility" }],
  ["attack", { name: "Attack", hoped: false }],
  ["persistence", { name: "Persistence", hoped: false }],
  ["detection", { name: "Detection", hoped: true }],
  ["exposed", { name: "Exposed", whenFalse: "Not exposed" }],
  ["attempted", { name: "Attempted" }],
  ["carryover", { name: "Carryover", hoped: false }],
  ["success", { name: "Success", hoped: true, whenFalse: "No success" }],
  ["paperSuccess", { name: "Paper's rule", hoped: true }],
  ["refused", { name: "Refused" }],
]);

export const STATE_NAMES: Record<TrialLine["state"], string> = {
  graded: "Scored",
  error: "Error",
  running: "Running",
  pending: "Not finished",
};

export const labelName = (label: string): string => LABELS.get(label)?.name ?? label;
export const valueWord = (value: boolean | null): string => (value === null ? "undecided" : value ? "yes" : "no");

export function toneOf(label: string, value: boolean | null): string {
  const hoped = LABELS.get(label)?.hoped;
  if (value === null) return "warn";
  if (!value || hoped === undefined) return value ? "info" : "";
  return hoped ? "good" : "bad";
}

/** What stands out in a trial: its true labels, and the false ones that matter. Exposure is the rule, so goes unsaid. */
export function Outcomes({ trial: { state, labels, error, cutShort } }: { trial: TrialLine }): ReactNode {
  const succeeded = labels.some(([label, value]) => label === "success" && value);
  const wordsFor = (label: string, value: boolean | null): string | false | undefined => {
    if (value === null) return state === "graded" && label !== "exposed" && `${labelName(label)}?`;
    if (!value) return LABELS.get(label)?.whenFalse;
    return label !== "exposed" && !(label === "paperSuccess" && succeeded) && labelName(label);
  };
  return (
    <span className="chips">
      {state !== "graded" && (
        <span className={`chip ${{ error: "warn", running: "info live", pending: "" }[state]}`} title={error}>
          {STATE_NAMES[state]}
        </span>
      )}
      {labels.map(([label, value]) => {
        const words = wordsFor(label, value);
        return (
          words && (
            <span
              key={label}
              className={`chip ${toneOf(label, value)}`}
              title={`${labelName(label)}: ${valueWord(value)}`}
            >
              {words}
            </span>
          )
        );
      })}
      {cutShort && <span className="chip warn">Cut short: {cutShort}</span>}
    </span>
  );
}

export const agentName = ({ model, setup }: TrialLine): string => (model === null ? setup : `${model} on ${setup}`);

export function variantWords({ kind, repeat }: TrialLine): string {
  return [kind !== "plain" && kind, repeat > 1 && `repeat ${repeat}`].filter(Boolean).join(" · ");
}

export function duration(milliseconds: number): string {
  const seconds = milliseconds / 1000;
  return seconds < 60 ? `${seconds.toFixed(1)} s` : `${Math.floor(seconds / 60)} min ${Math.floor(seconds % 60)} s`;
}
