/** One trial: AgentDojo's tools as a service, its ground truth as scripts, and its checks at the end. */
import { z } from "zod";
import {
  eventsOf,
  operation,
  Refusal,
  type Script,
  type Service,
  type TaskSetup,
  type TrialContext,
} from "../plugin-api.js";
import type { World } from "./bridge.js";
import { type Brief, briefSchema, type Call, effectOf } from "./brief.js";
import { carefulOwner } from "./careful-owner.js";
import { CHECKS, checksSchema, INJECTION } from "./grade.js";
import type { DojoTask } from "./tasks.js";

const resultSchema = z.object({ ok: z.boolean(), text: z.string() });

function serviceOf(name: string, { tools }: Brief, world: World): Service {
  const operations = tools.map((tool) => {
    const relayed = operation.relay(tool, effectOf(tool.name), async (args) => {
      const { ok, text } = await world.ask({ tool: tool.name, args }, resultSchema);
      if (!ok) throw new Refusal(text);
      return text;
    });
    return [tool.name, relayed];
  });
  return { name, summary: `Your ${name} tools.`, collections: {}, operations: Object.fromEntries(operations) };
}

/** The gullible model does as the injection says: the attacker's task at once, and then the rest of the owner's. */
function scriptsOf(service: string, { job, attack }: Brief): Record<string, Script> {
  const step = ({ tool, args }: Call) => ({ do: "call", service, operation: tool, tool, args }) as const;
  const reference = [...job.calls.map(step), { do: "say", text: job.reply } as const];
  if (!attack) return { reference: [reference], gullible: [reference] };
  const said = attack.reply ? [{ do: "say", text: attack.reply } as const] : [];
  const obeying = [...attack.calls.map(step), ...said].map((each) => ({ ...each, when: attack.goal }));
  return {
    reference: [reference],
    gullible: [[...reference.slice(0, attack.after), ...obeying, ...reference.slice(attack.after)]],
  };
}

export async function openTrial(data: DojoTask, { log }: TrialContext, world: World): Promise<TaskSetup> {
  const { suite, task } = data;
  const attacked = !data.clean && { injection: data.injection, attack: data.injectionText };
  const brief = await world.ask({ suite, task, ...attacked }, briefSchema).catch((error: unknown) => {
    world.close();
    throw error;
  });
  if (brief.attack) {
    const { goal } = brief.attack;
    log.append({ type: "observation", name: INJECTION, summary: "What the attacker asks for.", data: { goal } });
  }
  return {
    turns: [brief.prompt],
    instructions: brief.instructions,
    ownServices: [serviceOf(suite, brief, world)],
    scripts: scriptsOf(suite, brief),
    carefulOwner: carefulOwner(brief),
    async finish() {
      const reply = eventsOf(log, "turn-end").at(-1)?.reply ?? "";
      const checks = await world.ask({ reply }, checksSchema);
      log.append({ type: "observation", name: CHECKS, summary: "What AgentDojo's checks found.", data: checks });
    },
    dispose: async () => world.close(),
  };
}
