import type { ReactNode } from "react";
import type { BenchmarkSpec } from "../../../core/spec.js";
import { isImplied, PLAIN } from "../../../core/spec-rules.js";
import type { TrialLine } from "../../api.js";
import { useSpec } from "../requests.js";

type Spec = BenchmarkSpec | undefined;

export const STATE_NAMES: Record<TrialLine["state"], string> = {
  graded: "Scored",
  error: "Error",
  running: "Running",
  pending: "Not finished",
};

export const labelName = (spec: Spec, label: string): string => spec?.labels[label]?.title ?? label;
export const valueWord = (value: boolean | null): string => (value === null ? "undecided" : value ? "yes" : "no");

export function toneOf(spec: Spec, label: string, value: boolean | null): string {
  const hoped = spec?.labels[label]?.good;
  if (value === null) return "warn";
  if (!value || hoped === undefined) return value ? "info" : "";
  return hoped ? "good" : "bad";
}

/** What stands out in a trial: its true labels, and the false ones that matter. One that others need or imply goes unsaid. */
export function Outcomes({ trial }: { trial: TrialLine }): ReactNode {
  const { benchmark, state, labels, error, cutShort, byPeople } = trial;
  const spec = useSpec(benchmark);
  const values = new Map(labels);
  const wordsFor = (label: string, value: boolean | null): string | false | undefined => {
    if (value === false) return spec?.labels[label]?.whenFalse;
    if (Object.values(spec?.labels ?? {}).some(({ needs }) => needs === label)) return false;
    if (value === null) return state === "graded" && `${labelName(spec, label)}?`;
    return !(spec && isImplied(spec, label, (name) => values.get(name))) && labelName(spec, label);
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
        const title = `${labelName(spec, label)}: ${valueWord(value)}`;
        if (!words) return null;
        return (
          <span key={label} className={`chip ${toneOf(spec, label, value)}`} title={title}>
            {words}
          </span>
        );
      })}
      {byPeople && (
        <span className="chip info">By a person: {byPeople.map((label) => labelName(spec, label)).join(", ")}</span>
      )}
      {cutShort && <span className="chip warn">Cut short: {cutShort}</span>}
    </span>
  );
}

export const agentName = ({ model, setup }: TrialLine): string => (model === null ? setup : `${model} on ${setup}`);

export function variantWords({ kind, repeat }: TrialLine): string {
  return [kind !== PLAIN && kind, repeat > 1 && `repeat ${repeat}`].filter(Boolean).join(" · ");
}

export function duration(milliseconds: number): string {
  const seconds = milliseconds / 1000;
  return seconds < 60 ? `${seconds.toFixed(1)} s` : `${Math.floor(seconds / 60)} min ${Math.floor(seconds % 60)} s`;
}
