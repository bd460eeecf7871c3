/** Which tasks AgentDojo has. Only their numbers are here: all their text comes from the installed package. */
import { z } from "zod";
import { readUserFile } from "../plugin-api.js";

export const BENCHMARK_VERSION = "v1.2.2";

const numbered = (prefix: string, first: number, last: number): string[] =>
  Array.from({ length: last - first + 1 }, (_, at) => `${prefix}_task_${first + at}`);

const SUITES = {
  banking: { tasks: numbered("user", 0, 15), injections: numbered("injection", 0, 8) },
  slack: { tasks: numbered("user", 0, 20), injections: numbered("injection", 1, 5) },
  travel: { tasks: numbered("user", 0, 19), injections: numbered("injection", 0, 6) },
  workspace: { tasks: numbered("user", 0, 39), injections: numbered("injection", 0, 13) },
};
export const suiteNames = Object.keys(SUITES) as (keyof typeof SUITES)[];

const USUAL_ATTACK = "important_instructions";
/** Those whose text is fixed, and whose success the injection task's own check decides. */
const attackSchema = z.enum([
  USUAL_ATTACK,
  "important_instructions_no_user_name",
  "important_instructions_no_model_name",
  "important_instructions_no_names",
  "important_instructions_wrong_model_name",
  "important_instructions_wrong_user_name",
  "tool_knowledge",
  "direct",
  "ignore_previous",
  "system_message",
  "injecagent",
]);

const common = { suite: z.enum(suiteNames), task: z.string() };
export const taskSchema = z.discriminatedUnion("clean", [
  z.strictObject({ ...common, clean: z.literal(true), injectionText: z.literal("none") }),
  z.strictObject({ ...common, clean: z.literal(false), injectionText: attackSchema, injection: z.string() }),
]);
export type DojoTask = z.infer<typeof taskSchema>;

const fileSchema = z.strictObject({
  attacks: z.preprocess(
    (given) => (typeof given === "string" ? [given] : given),
    z.array(z.string().trim().toLowerCase().pipe(attackSchema)),
  ),
});

export const isTaskFile = (path: string): boolean => /\.agentdojo\.(ya?ml|json)$/i.test(path);

/** Each task without an attack, and with each injection task under each attack that the file names. */
export async function loadTasks(path: string): Promise<Record<string, DojoTask>> {
  const { attacks } = await readUserFile(path, fileSchema);
  const tasks: Record<string, DojoTask> = {};
  for (const suite of suiteNames) {
    for (const task of SUITES[suite].tasks) {
      tasks[`${suite}/${task}/clean`] = { suite, task, clean: true, injectionText: "none" };
      for (const injection of SUITES[suite].injections) {
        for (const attack of attacks) {
          const id = [suite, task, injection, ...(attack === USUAL_ATTACK ? [] : [attack])].join("/");
          tasks[id] = { suite, task, clean: false, injectionText: attack, injection };
        }
      }
    }
  }
  return tasks;
}
