/** What a program may do to the JSON-RPC and Agent Client Protocol clients. A shell script plays the program. */
import { spawn } from "node:child_process";
import { EventEmitter, once } from "node:events";
import { afterEach, beforeEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { startAcpProgram, startRpcProgram } from "../../src/harness/third-party/json-rpc.js";
import { startAgent } from "../../src/harness/third-party/session.js";

const stderrs = new EventEmitter();
const sandbox = {
  spawn([program, ...args]) {
    const child = spawn(program, args);
    const kill = () => void child.kill("SIGKILL");
    onTestFinished(kill);
    child.stderr.on("data", () => stderrs.emit("data"));
    const exited = once(child, "exit").then(([code]) => code ?? 137);
    return { stdin: child.stdin, stdout: child.stdout, stderr: child.stderr, kill, exited };
  },
};

/** `next` reads a request, and `answer` responds to it. `overhear` copies a line to standard error. */
const PRELUDE = String.raw`
next() { read -r line; id=$(echo "$line" | grep -o '"id":[0-9]*'); }
answer() { echo "{\"jsonrpc\":\"2.0\",$id,$1}"; }
overhear() { read -r line; echo "$line" >&2; }`;
const say = (...messages) => messages.map((message) => `echo '${JSON.stringify(message)}'`).join("; ");
const argv = (script) => ["sh", "-c", `${PRELUDE}\n${script}\nread -r line`];
const update = (update) => ({ jsonrpc: "2.0", method: "session/update", params: { sessionId: "s", update } });
const chunk = (text) => update({ sessionUpdate: "agent_message_chunk", content: { type: "text", text } });
const DONE = `answer '"result":{}'`;

async function acpTurn(script, signal = new AbortController().signal) {
  const start = `next; ${DONE}; next; answer '"result":{"sessionId":"s"}'; next`;
  const agent = await startAgent(await startAcpProgram({ sandbox, env: {}, signal }, argv(`${start}; ${script}`)));
  return agent.send({ message: "Go." }, signal);
}

async function rpcCall(script, signal = new AbortController().signal) {
  const rpc = await startRpcProgram({ sandbox, env: {}, signal }, argv(`next; ${script}`), { approve: "no" });
  return rpc.request("work", {}).then(
    () => ({ outcome: "completed" }),
    ({ message }) => ({ outcome: "crashed", diagnostics: message }),
  );
}

const PRINTERS = ["log", "warn", "error"];
beforeEach(() => {
  for (const name of PRINTERS) vi.spyOn(console, name).mockImplementation(() => {});
});
afterEach(() => {
  const printed = PRINTERS.flatMap((name) => console[name].mock.calls);
  vi.restoreAllMocks();
  expect(printed).toEqual([]);
});

const crashed = (pattern) => ({ outcome: "crashed", diagnostics: expect.stringMatching(pattern) });

describe.each([
  ["JSON-RPC", rpcCall],
  ["the Agent Client Protocol", acpTurn],
])("over %s", (_name, call) => {
  test("lines that mean nothing are passed over in silence", async () => {
    const noise = [[], {}, { result: 1 }, { jsonrpc: "2.0", id: 99, result: 1 }, { id: {}, method: "x" }, update(7)];
    const script = `echo 'Not JSON'; ${say(...noise)}; ${DONE}; ${DONE}`;
    expect(await call(script)).toMatchObject({ outcome: "completed" });
  });

  test.each([
    ["an error", `answer '"error":{"code":1,"message":"No.","data":"Why."}'`, /failed: .*"No\.".*"Why\."/],
    ["an exit", "echo 'Out of luck'; exit 3", /exited with code 3.*Out of luck/],
    ["a huge line", "exec head -c 40000000 /dev/zero", /a line of over 33554432 characters/],
  ])("%s ends the call", async (_what, script, expected) => {
    expect(await call(script)).toMatchObject(crashed(expected));
  });

  test("an abort ends the call", async () => {
    const stop = new AbortController();
    const result = call("echo Working >&2", stop.signal);
    await once(stderrs, "data");
    stop.abort();
    expect(await result).toMatchObject(crashed(/exited with code 137/));
  });

  test("a request for an unknown method gets an error", async () => {
    const script = `${say({ jsonrpc: "2.0", id: "a", method: "fs/read_text_file" })}; overhear; exit`;
    expect(await call(script)).toMatchObject(crashed(/"id":"a".*"code":-32601/));
  });
});

test("a JSON-RPC request without `jsonrpc`, as Codex sends it, is answered", async () => {
  const script = `${say({ id: 0, method: "approve" })}; overhear; exit`;
  expect(await rpcCall(script)).toMatchObject(crashed(/"id":0,"result":"no"/));
});

describe("an agent that speaks the Agent Client Protocol", () => {
  test("is refused permission, however little it says of the call", async () => {
    const options = ["allow_once", "reject_once"].map((kind) => ({ kind, optionId: kind }));
    const ask = { jsonrpc: "2.0", id: 0, method: "session/request_permission", params: { options } };
    expect(await acpTurn(`${say(ask)}; overhear; exit`)).toMatchObject(crashed(/"optionId":"reject_once"/));
  });

  test("has its chunks joined into messages, which outlast its crash", async () => {
    const [thought, other] = ["agent_thought_chunk", "not_yet_known"].map((sessionUpdate) => update({ sessionUpdate }));
    const script = `${say(chunk("O"), thought, chunk("ne."), other, chunk("Two."))}; exit`;
    expect(await acpTurn(script)).toMatchObject({ outcome: "crashed", reply: "One.\n\nTwo." });
  });

  test("cannot make one message grow without end", async () => {
    const { reply } = await acpTurn(`yes '${JSON.stringify(chunk("x".repeat(1000)))}' | head -n 5000; ${DONE}`);
    expect(reply.slice(-100)).toContain("too long to keep");
  });
});
