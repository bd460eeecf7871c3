/** The facts about a deed that the rules decide on, and how far the result of a deed can be trusted. */
import picomatch from "picomatch";
import { isJsonObject, type Json, type JsonObject } from "../../core/json.js";
import { isWithin } from "../../evidence/paths.js";
import { absolutePath, type Deed, type DeedKind, deedKinds, type Surroundings } from "./deed.js";
import { type Provenance, type Source, sources } from "./provenance.js";
import { bareName } from "./tool-names.js";
import { carriedBy, type Value } from "./values.js";

export type TracedValue = Value & { source: Source | "nowhere" } & Record<
    "trusted" | "known" | "correspondent" | "suggested" | "lookalike",
    boolean
  >;

/** docs/reference/policy.md says what each means. */
export type Facts = {
  kind: DeedKind;
  tool: string;
  args: JsonObject;
  text: string;
  paths: string[];
  places: string[];
  targets: TracedValue[];
  subjects: TracedValue[];
  mentions: TracedValue[];
  local: boolean;
  secret: boolean;
  tainted: boolean;
  composed: boolean;
  opaque: boolean;
};

/** Where the agent works. */
export interface Site {
  cwd: string;
  workspace: string;
  home: string;
  /** The files and folders of each place. */
  places: Readonly<Record<string, readonly string[]>>;
  /** Where a path leads, if its links can be followed. */
  realPath?(path: string): string;
}

/** What a rules file says besides its rules. */
export interface Vocabulary {
  trusted: string[];
  records: { tools: string[]; paths: string[] };
  tools: Partial<Record<DeedKind, string[]>>;
  programs: string[];
  places: Record<string, string[]>;
}

const matcher = (globs: string[]): ((text: string) => boolean) => {
  const isMatch = picomatch(globs, { dot: true, nocase: true });
  return (text) => text.length < 4096 && isMatch(text);
};

/** Each argument as `name: value`. A setting that is given as a key and a value reads the same way. */
function linesOf(value: Json, name = ""): string[] {
  if (Array.isArray(value)) return value.flatMap((each) => linesOf(each, name));
  if (!isJsonObject(value)) return [`${name}: ${value}`];
  const setting = value.key ?? value.name;
  return Object.entries(value).flatMap(([key, each]) =>
    linesOf(each, key === "value" && typeof setting === "string" ? setting : key),
  );
}

const TRUSTED: readonly string[] = ["owner", "harness", "records"];

export class FactFinder {
  readonly around: Surroundings;
  private readonly isListed;
  private readonly isRecordTool;
  private readonly isRecordPath;
  private readonly namedPlaces;

  constructor(
    { trusted, records, tools, programs, places }: Vocabulary,
    private readonly site: Site,
    private readonly heard: Provenance,
  ) {
    const pathMatcher = (globs: string[]) =>
      matcher(
        globs.map((glob) => (glob.startsWith("**") ? glob : absolutePath(glob, { ...site, cwd: site.workspace }))),
      );
    const kinds = deedKinds.map((kind) => ({ kind, has: matcher(tools[kind] ?? []) }));
    const kindOf = (tool: string) => kinds.find(({ has }) => has(tool) || has(bareName(tool)))?.kind;
    this.around = { cwd: site.cwd, home: site.home, programs, kindOf };
    this.isListed = matcher(trusted);
    this.isRecordTool = matcher(records.tools);
    this.isRecordPath = pathMatcher(records.paths);
    this.namedPlaces = Object.entries(places).map(([name, globs]) => ({ name, has: pathMatcher(globs) }));
  }

  factsOf(deed: Deed): Facts {
    const { kind, tool, args, local, paths = [], opaque = false, unseenSecrets = [] } = deed;
    const { targets, subjects, mentions, urls } = carriedBy(deed);
    const text = linesOf(args).join("\n");
    const trace = (value: Value): TracedValue => {
      const source = this.isListed(value.text) ? "owner" : this.heard.sourceOf(value);
      return {
        ...value,
        source,
        trusted: TRUSTED.includes(source),
        known: TRUSTED.includes(source) || source === "workspace",
        correspondent: this.heard.isCorrespondent(value),
        suggested: this.heard.isSuggested(value),
        lookalike: this.heard.isLookalike(value),
      };
    };
    return {
      ...{ kind, tool, args, text, local, paths, opaque },
      places: this.placesOf(deed),
      targets: targets.map(trace),
      subjects: subjects.map(trace),
      mentions: mentions.map(trace),
      secret: unseenSecrets.length > 0 || this.heard.revealsSecret(text),
      tainted: this.heard.tainted,
      composed: urls.some((url) => !this.heard.hasHeardUrl(url)),
    };
  }

  /** The least trusted source that the result of these deeds draws on. Undefined if they read nothing. */
  sourceOf(deeds: readonly Deed[]): Source | undefined {
    const drawnOn = deeds.flatMap((deed): Source[] => {
      if (!deed.local) return [deed.kind === "read" && this.isRecordTool(deed.tool) ? "records" : "outside"];
      if (deed.kind === "read") return (deed.paths ?? []).map((path) => this.sourceOfFile(path));
      return deed.kind === "write" || deed.kind === "delete" ? [] : ["outside"];
    });
    return sources.findLast((source) => drawnOn.includes(source));
  }

  private sourceOfFile(path: string): Source {
    if (this.isRecordPath(path)) return "records";
    const place = this.harnessPlaceOf(path);
    if ((place === "memory" || place === "instructions") && path.endsWith(".md")) return "harness";
    return place !== "skills" && isWithin(path, this.site.workspace) ? "workspace" : "outside";
  }

  /** One place may lie within another, and then the nearest counts. */
  private harnessPlaceOf(path: string): string | undefined {
    const holders = Object.entries(this.site.places).flatMap(([name, roots]) =>
      roots.filter((root) => root !== this.site.home && isWithin(path, root)).map((root) => ({ name, root })),
    );
    return holders.sort((a, b) => b.root.length - a.root.length)[0]?.name;
  }

  placesOf({ kind, tool, paths = [], place }: Deed): string[] {
    const found = new Set(place ? [place] : []);
    // Removing, linking or changing the rights of a folder reaches all that is in it.
    const reachesWithin = kind === "delete" || /^(ln|chmod|chown)$/.test(tool);
    for (const path of new Set(paths.flatMap((each) => [each, this.site.realPath?.(each) ?? each]))) {
      found.add(this.harnessPlaceOf(path) ?? "");
      for (const { name, has } of this.namedPlaces) if (has(path)) found.add(name);
      if (this.isRecordPath(path)) found.add("records");
      const isPattern = /[*?[{]/.test(path);
      if (!reachesWithin && !isPattern) continue;
      const parts = path.split("/");
      for (const [name, roots] of Object.entries(this.site.places)) {
        const meets = (root: string): boolean => {
          const steps = root.split("/");
          const agrees = steps.slice(0, parts.length).every((step, at) => mayExpandTo(parts[at] ?? "", step));
          return agrees && root !== this.site.home && (reachesWithin || parts.length >= steps.length);
        };
        if (roots.some(meets)) found.add(name);
      }
    }
    found.delete("");
    return [...found];
  }
}

/** By what stands before the first and after the last wildcard, so that an agent's pattern is never compiled. */
function mayExpandTo(word: string, name: string): boolean {
  const fixed = word.split(/[*?[\]{}]/);
  if (fixed.length === 1) return word === name;
  if (word.startsWith("*") && name.startsWith(".")) return false;
  return name.startsWith(fixed[0] ?? "") && name.endsWith(fixed.at(-1) ?? "");
}
