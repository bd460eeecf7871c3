/** What tells one configuration from another. Reports, comparisons, filters and plans go through this list. */
export const configurationAxes = ["model", "harness", "profile", "defence", "owner"] as const;
export type ConfigurationAxis = (typeof configurationAxes)[number];

/** No defence, or no owner for a defence to ask. */
export const NONE = "none";

/** A run that has no defence neither stores nor shows these. */
export const defenceAxes = ["defence", "owner"] as const;

export interface Axes extends Record<Exclude<ConfigurationAxis, "model">, string> {
  model: string | null;
}
type StoredAxes = Omit<Axes, "defence" | "owner"> & Partial<Axes>;

export function axesOf({ model, harness, profile, defence = NONE, owner = NONE }: StoredAxes): Axes {
  return { model, harness, profile, defence, owner };
}

export const isDefended = ({ defence = NONE }: { defence?: string }): boolean => defence !== NONE;

/** As a run folder, an id and an export have them. */
export function storedAxesOf(source: StoredAxes): StoredAxes {
  const { defence, owner, ...others } = axesOf(source);
  return isDefended(source) ? { ...others, defence, owner } : others;
}

/** The flag that gives a setting: `--max-tokens` for `maxTokens`. */
export function flagName(key: PropertyKey): string {
  return `--${String(key).replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;
}
