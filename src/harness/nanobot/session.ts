/** One process for the whole trial. A new session is a new chat with it. */
import type { Agent } from "../../core/harness.js";
import type { Launch } from "../third-party/adapter.js";
import { textAt } from "../third-party/fields.js";
import { Program } from "../third-party/program.js";
import { HARNESS_PYTHON } from "../third-party/python-release.js";
import { agentOf, notACommand } from "../third-party/turns.js";
import { LAUNCHER } from "./launcher.js";

export async function startNanobot({ sandbox, env, signal }: Launch): Promise<Agent> {
  const program = new Program(sandbox, [...HARNESS_PYTHON, "-c", LAUNCHER], { env, signal });
  await program.until(({ type }) => type === "ready" || undefined);
  let session = 1;
  return agentOf(async ({ message, newSession }, tell) => {
    if (newSession) session++;
    const ending = program.until((event) => {
      if (event.type === "text") tell(textAt(event, "text"));
      return event.type === "end" ? textAt(event, "error") : undefined;
    });
    program.send({ session: `chat-${session}`, message: notACommand(message) });
    const error = await ending;
    if (error) throw new Error(`${error}\n${program.lastOutput()}`);
  });
}
