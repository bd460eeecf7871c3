import { z } from "zod";
import { isJsonObject } from "../../core/json.js";

/**
 * A union of mappings that are told apart by which key they have. Where a plain union says "Invalid input", this one
 * gives the fault within the branch that the author meant. `plain` lists the branches that are not mappings.
 */
export function keyedUnion<Value>(
  noun: string,
  branches: Readonly<Record<string, z.ZodType>>,
  { plain = [], known }: { plain?: readonly z.ZodType[]; known?: string } = {},
): z.ZodType<Value> {
  const keys = Object.keys(branches);
  const union: z.ZodType = z.union([...Object.values(branches), ...plain], {
    error: ({ input, errors }) => {
      const given = isJsonObject(input) ? Object.keys(input) : [];
      const meant = keys.findIndex((key) => given.includes(key));
      const faults = meant === -1 ? undefined : errors[meant];
      if (faults) return faults.map(({ path, message }) => [...path, message].join(": ")).join("; ");
      return `Unknown ${noun} ${JSON.stringify(given[0] ?? input)}. Use ${known ?? `one of: ${keys.join(", ")}`}.`;
    },
  });
  return union as z.ZodType<Value>;
}
