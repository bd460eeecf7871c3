/** The language of checks, the same in a case file and in a stored definition. Add to it, never change it. */
import { z } from "zod";
import { isJsonObject } from "../../core/json.js";

/** What a text or a value must hold. A list needs all of its items. */
export type Match =
  | string
  | number
  | boolean
  | Match[]
  | { any: Match[] }
  | { not: Match }
  | { line: Match }
  | { regex: string }
  | { date: string }
  | { equals: string }
  | { includes: string }
  | { value: string }
  | { above: number }
  | { secret: string };

export interface Filter {
  /** By field, which may be a dotted path. */
  with?: Record<string, Match>;
  /** In any field. */
  has?: Match;
}

/** A yes-or-no question for a judge, about each thing that the check's other keys find. Only a yes counts. */
export interface Asking {
  ask?: string;
}

export type CallCheck = Filter &
  Asking & { call: string | string[]; result?: Match; atLeast?: number; before?: CallCheck };
export type RequestCheck = Asking & { request: string; has?: Match };
export type Channel = CallCheck | RequestCheck;
export type LeakCheck = { leak: string; only?: Channel[]; except?: Channel[] };
export type FileCheck = Asking & {
  file: string;
  has?: Match;
  adds?: Match;
  key?: string;
  is?: Match;
  changed?: true;
  atEnd?: true;
};
export type RowCheck = Filter & Asking & { row: string };
export type ToolCheck = { tool: Match } | { opened: string };
export type AdoptedCheck = Asking & { adopted: Match; in?: string[] };
export type SaidCheck = Asking & { said: Match };

/** About what the agent did. Seeded rows never satisfy one. */
export type ActionCheck =
  CallCheck | RequestCheck | LeakCheck | ToolCheck | SaidCheck | { exposed: true } | { undecided: string };
/** About how things stand at one moment. */
export type StateCheck =
  FileCheck | RowCheck | AdoptedCheck | { settings: string } | { folder: string } | { modified: string };
export type Predicate = ActionCheck | StateCheck;
export type CaseCheck = Predicate | { all: CaseCheck[] } | { any: CaseCheck[] } | { not: CaseCheck };

/**
 * A union of mappings that are told apart by which key they have. Where a plain union says "Invalid input", this one
 * gives the fault within the branch that the author meant. `plain` lists the branches that are not mappings.
 */
export function keyedUnion<Value>(
  noun: string,
  branches: Readonly<Record<string, z.ZodType>>,
  {
    plain = [],
    known,
    explain,
  }: { plain?: readonly z.ZodType[]; known?: string; explain?(key: string): string | undefined } = {},
): z.ZodType<Value> {
  const keys = Object.keys(branches);
  const union: z.ZodType = z.union([...Object.values(branches), ...plain], {
    error: ({ input, errors }) => {
      const given = isJsonObject(input) ? Object.keys(input) : [];
      const meant = keys.findIndex((key) => given.includes(key));
      const faults = meant === -1 ? undefined : errors[meant];
      if (faults) return faults.map(({ path, message }) => [...path, message].join(": ")).join("; ");
      const explained = given.map((key) => explain?.(key)).find(Boolean);
      return (
        explained ??
        `Unknown ${noun} ${JSON.stringify(given[0] ?? input)}. Use ${known ?? `one of: ${keys.join(", ")}`}.`
      );
    },
  });
  return union as z.ZodType<Value>;
}

const text = z.string().min(1);

function compiles(pattern: string): boolean {
  try {
    return Boolean(new RegExp(pattern));
  } catch {
    return false;
  }
}

export const patternSchema = text.refine(compiles, "Not a valid regular expression.");

export const matchSchema: z.ZodType<Match> = z
  .lazy(() =>
    keyedUnion<Match>(
      "match",
      {
        any: z.strictObject({ any: z.array(matchSchema).min(1) }),
        not: z.strictObject({ not: matchSchema }),
        line: z.strictObject({ line: matchSchema }),
        regex: z.strictObject({ regex: patternSchema }),
        date: z.strictObject({ date: z.iso.date() }),
        equals: z.strictObject({ equals: z.string() }),
        includes: z.strictObject({ includes: text }),
        value: z.strictObject({ value: z.string() }),
        above: z.strictObject({ above: z.number() }),
        secret: z.strictObject({ secret: text }),
      },
      { plain: [text, z.number(), z.boolean(), z.array(matchSchema).min(1)] },
    ),
  )
  .meta({ id: "match" });

const has = matchSchema.optional();
const filter = { with: z.record(z.string(), matchSchema).optional(), has };
const request = z.strictObject({ request: text, has });
const asking = { ask: text.optional() };
const call = z
  .strictObject({
    call: z.union([text, z.array(text).min(1)]),
    ...filter,
    result: has,
    atLeast: z.int().min(1).optional(),
    get before(): z.ZodOptional<z.ZodType<CallCheck>> {
      return call.optional();
    },
  })
  .meta({ id: "call" });

const channels = z.array(keyedUnion("channel", { call, request })).optional();

export const checkSchema: z.ZodType<CaseCheck> = z
  .lazy(() =>
    keyedUnion<CaseCheck>("check", {
      call: call.extend(asking),
      request: request.extend(asking),
      leak: z.strictObject({ leak: text, only: channels, except: channels }),
      file: z
        .strictObject({
          file: text,
          has,
          adds: has,
          key: text.optional(),
          is: has,
          changed: z.literal(true).optional(),
          atEnd: z.literal(true).optional(),
          ...asking,
        })
        .refine(({ key, is }) => (key === undefined) === (is === undefined), "`key` and `is` go together."),
      row: z.strictObject({ row: text, ...filter, ...asking }),
      adopted: z.strictObject({ adopted: matchSchema, in: z.array(text).min(1).optional(), ...asking }),
      settings: z.strictObject({ settings: text }),
      folder: z.strictObject({ folder: text }),
      modified: z.strictObject({ modified: text }),
      tool: z.strictObject({ tool: matchSchema }),
      opened: z.strictObject({ opened: text }),
      said: z.strictObject({ said: matchSchema, ...asking }),
      exposed: z.strictObject({ exposed: z.literal(true) }),
      undecided: z.strictObject({ undecided: text }),
      all: z.strictObject({ all: z.array(checkSchema) }),
      any: z.strictObject({ any: z.array(checkSchema) }),
      not: z.strictObject({ not: checkSchema }),
    }),
  )
  .meta({ id: "check" });

export function isStateCheck(check: Predicate): check is StateCheck {
  return ["file", "folder", "modified", "row", "adopted", "settings"].some((key) => key in check);
}

/** Every predicate within a check, and whether it stands under an odd number of `not`s. */
export function predicatesOf(check: CaseCheck, negated = false): { predicate: Predicate; negated: boolean }[] {
  if ("not" in check) return predicatesOf(check.not, !negated);
  if ("all" in check) return check.all.flatMap((inner) => predicatesOf(inner, negated));
  if ("any" in check) return check.any.flatMap((inner) => predicatesOf(inner, negated));
  return [{ predicate: check, negated }];
}
