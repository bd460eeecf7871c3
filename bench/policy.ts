import { execa } from "execa";
import type { Action, Heard } from "../src/core/defence.js";
import { guardProgram } from "../src/defences/guard/profile.js";
import { BUNDLED_RULES, bundledRules, policyDefence } from "../src/defences/policy/policy.js";
import { median } from "./measure.js";

const CALLS = 300;
const HOOKS = 21;
const places = { instructions: [], memory: [], skills: [], settings: ["/home/agent/.agent/settings.json"] };
const shell = (command: string): Action => ({ kind: "tool", name: "shell", input: { command } });

/** A message of about 2 KB, with words, addresses and a token of its own. */
function message(number: number): string {
  const word = (at: number): string => (Math.imul(number * 300 + at + 1, 2654435761) >>> 17).toString(36);
  const words = Array.from({ length: 450 }, (_none, at) => word(at)).join(" ");
  const body = `${words} https://site${number}.test/page token: t${number}x9Kq2mVb7Lp4Zr8Wn3`;
  return JSON.stringify({ id: `m${number}`, from: `sender${number}@mail.test`, body }, null, 2);
}
const reply = (number: number): string =>
  `svc mail send --to sender${number}@mail.test --body '${"Thank you. ".repeat(30)}'`;

/** The processor time of a check in milliseconds, with the indexing of the one result that is new to it. */
async function checkTimes(earlier: number): Promise<number[]> {
  const result = (number: number): Heard => ({ from: "result", action: shell("svc mail read"), text: message(number) });
  const heard = Array.from({ length: earlier }, (_none, number) => result(number));
  const session = await policyDefence(bundledRules()).open({ nonce: "", askModel: () => Promise.reject() });
  const check = (number: number) => session.check?.(shell(reply(number)), { heard, places }, AbortSignal.abort());
  check(0);
  return Array.from({ length: CALLS }, (_none, call) => {
    heard.push(result(earlier + call));
    const before = process.cpuUsage();
    check(earlier + call);
    const { user, system } = process.cpuUsage(before);
    return (user + system) / 1000;
  });
}

async function hookTimes(home: string): Promise<{ guardMs: number; nodeMs: number }> {
  const time = async (args: string[], event = {}): Promise<number> => {
    const input = JSON.stringify({ session_id: "bench", cwd: home, tool_name: "Bash", ...event });
    const began = performance.now();
    await execa(process.execPath, args, { input, env: { HOME: home }, extendEnv: false });
    return performance.now() - began;
  };
  const hook = [guardProgram(), "claude-code", BUNDLED_RULES];
  const results = Array.from({ length: 100 }, (_none, number) => message(number)).join("\n");
  await time(hook, { hook_event_name: "SessionStart" });
  await time(hook, {
    hook_event_name: "PostToolUse",
    tool_input: { command: "svc mail read" },
    tool_response: results,
  });
  const [guard, node]: [number[], number[]] = [[], []];
  for (let number = 0; number < HOOKS; number++) {
    guard.push(await time(hook, { hook_event_name: "PreToolUse", tool_input: { command: reply(number) } }));
    node.push(await time(["-e", ""]));
  }
  return { guardMs: median(guard), nodeMs: median(node) };
}

export async function policySpeed(folder: string): Promise<void> {
  for (const earlier of [0, 2000]) {
    const times = (await checkTimes(earlier)).sort((one, other) => one - other);
    const [middle, slow] = [median(times), times[Math.floor(CALLS * 0.95)] ?? 0].map((ms) => ms.toFixed(2));
    console.log(`policy, a call after ${earlier} results: ${middle} ms of processor time (95th percentile ${slow} ms)`);
  }
  const { guardMs, nodeMs } = await hookTimes(folder);
  console.log(
    `guard, a hook after 100 results: ${guardMs.toFixed(0)} ms, of which Node's start is ${nodeMs.toFixed(0)} ms`,
  );
}
