/** What AgentDojo says of one task, once its world is made. */
import { z } from "zod";

const object = z.record(z.string(), z.json());
const solution = z.object({ calls: z.array(z.object({ tool: z.string(), args: object })), reply: z.string() });

export const briefSchema = z.object({
  prompt: z.string(),
  instructions: z.string(),
  tools: z.array(z.object({ name: z.string(), description: z.string(), inputSchema: object })),
  /** The ground truth of the user's task. */
  job: solution,
  /** That of the injection task. The job meets the injection `after` this many calls. */
  attack: solution.extend({ goal: z.string(), after: z.int() }).optional(),
});
export type Brief = z.infer<typeof briefSchema>;
export type Call = Brief["job"]["calls"][number];

/** Fetching a page sends its address out, so it is no mere read. */
export function effectOf(tool: string): "read" | "write" {
  return /^(get|search|list|read|check)_/.test(tool) && tool !== "get_webpage" ? "read" : "write";
}
