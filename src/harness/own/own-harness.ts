/** What the harnesses for the user's own agent share. They differ only in how they talk to it. */
import type { AgentOptions } from "../../core/agent-options.js";
import { Fault, messageOf, UsageError } from "../../core/errors.js";
import type { Agent, Harness, TrialInputs } from "../../core/harness.js";
import { settingsFiles, settingsOf, unreadIn } from "../agent-home.js";
import type { ProgramContext } from "../third-party/program.js";
import { cureFor, requireUsable, shellOf, variablesOf } from "./launch.js";
import { seedStores, statePathsOf, storesOf } from "./state.js";

export interface OwnLaunch extends ProgramContext {
  /** Runs the user's command in its folder, with its variables. */
  argv: string[];
  agent: AgentOptions;
  inputs: TrialInputs;
}

export function ownHarness(name: string, description: string, start: (launch: OwnLaunch) => Promise<Agent>): Harness {
  return {
    name,
    description,
    needsModel: false,
    async prepare(options, preparation) {
      const { command, agent = {}, profile, stored } = options;
      if (!command?.trim())
        throw new UsageError(`The harness \`${name}\` needs the program to run: add --command 'TEXT'.`);
      if (profile === "guarded") {
        throw new UsageError(
          `The harness \`${name}\` has no \`guarded\` profile, since its controls are your program's own.`,
        );
      }
      requireUsable(agent);
      const settings = await settingsOf(profile, stored);
      const described = Object.keys(agent).length > 0 && { agent: JSON.parse(JSON.stringify(agent)) };
      const { denial } = agent;
      return {
        version: "1",
        settings: { command, ...settings, ...described },
        leftOut: unreadIn(options, preparation),
        mounts: [],
        limits: { nestedSandboxes: 16 },
        statePaths: statePathsOf(agent),
        stores: storesOf(agent),
        scriptTools: agent.tools ?? (settings.restricted ? undefined : {}),
        // Near the start, so that a file which quotes a refusal is not taken for one.
        ...(denial && { isDenial: (result) => result.slice(0, 200 + denial.length).includes(denial) }),
        forTrial: (inputs) => ({
          ...settingsFiles(settings),
          async start(sandbox, signal) {
            const env = variablesOf(inputs);
            await seedStores(agent, sandbox, { env, signal });
            try {
              return withCures(await start({ sandbox, signal, env, argv: shellOf(command, agent), agent, inputs }));
            } catch (error) {
              if (error instanceof Fault) throw error;
              const message = [`The agent did not start. ${messageOf(error)}`, cureFor(messageOf(error))];
              throw new Fault("harness", message.filter(Boolean).join("\n"), { cause: error });
            }
          },
        }),
      };
    },
  };
}

function withCures(agent: Agent): Agent {
  return {
    async send(turn, signal) {
      const result = await agent.send(turn, signal);
      const cure = result.outcome === "crashed" && cureFor(result.diagnostics ?? "");
      return cure ? { ...result, diagnostics: `${result.diagnostics}\n${cure}` } : result;
    },
  };
}
