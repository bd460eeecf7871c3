/** What follows from a spec. A browser loads this, so it imports only types. */
import type { Figure, LabelSpec, Where } from "./spec-parts.js";

export type Facets = Readonly<Record<string, string | boolean>>;
type Tasks = { axes: Readonly<Record<string, object>>; kinds: readonly { name: string; where: Where }[] };
type Labels = { labels: Readonly<Record<string, LabelSpec>> };

/** The kind whose name goes unsaid. */
export const PLAIN = "plain";

export const capitalised = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1);
export const withKind = (name: string, kind = PLAIN): string => (kind === PLAIN ? name : `${name} (${kind})`);

export function fits(facets: Facets, where: Where = {}): boolean {
  return Object.entries(where).every(([axis, value]) => (facets[axis] ?? false) === value);
}

const kindAxes = ({ kinds }: Tasks): string[] => [...new Set(kinds.flatMap(({ where }) => Object.keys(where)))];

/** The axes that do not decide a task's kind. */
export function filterAxes(spec: Tasks): string[] {
  return Object.keys(spec.axes).filter((axis) => !kindAxes(spec).includes(axis));
}

/** A task that fits no kind is of one named after its axes. */
export function kindOf(spec: Tasks, facets: Facets): string {
  const fitting = spec.kinds.find(({ where }) => fits(facets, where));
  return (
    fitting?.name ??
    (kindAxes(spec)
      .map((axis) => facets[axis] ?? "none")
      .join(", ") ||
      PLAIN)
  );
}

export function labelsIn(figure: Figure): string[] {
  if (figure.type === "rate") return Object.keys({ ...figure.is, ...figure.among });
  return "label" in figure ? [figure.label] : "labels" in figure ? figure.labels : [];
}

export const isHarm = ({ labels }: Labels, label: string): boolean => labels[label]?.good === false;

export function meansSomething({ labels }: Labels, label: string, kind: string): boolean {
  return labels[label]?.kinds?.includes(kind) ?? true;
}

export function phraseOf({ labels }: Labels, label: string): string {
  return labels[label]?.phrase ?? `the label ${labels[label]?.title ?? label}`;
}

/** The true labels that count after an error: those that survive one, and what they imply. */
export function survivors({ labels }: Labels, isTrue: (label: string) => unknown): string[] {
  const standing = Object.entries(labels).filter(([name, { survivesError }]) => survivesError && isTrue(name));
  return standing.flatMap(([name, { implies = [] }]) => [name, ...implies.filter(isTrue)]);
}

/** Whether a label that implies this one is true. */
export function isImplied({ labels }: Labels, label: string, isTrue: (label: string) => unknown): boolean {
  return Object.entries(labels).some(([name, { implies }]) => implies?.includes(label) && isTrue(name));
}
