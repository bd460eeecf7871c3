/** Starts the user's server in the sandbox, and posts each of the owner's messages to it on the sandbox's loopback. */
import { setTimeout as sleep } from "node:timers/promises";
import type { HttpOptions } from "../../core/agent-options.js";
import { Fault } from "../../core/errors.js";
import { sha256 } from "../../core/hash.js";
import type { Json, JsonObject } from "../../core/json.js";
import { fieldsIn, filled } from "../../core/template.js";
import { HttpClient } from "../third-party/http.js";
import { Program } from "../third-party/program.js";
import { type Session, startAgent } from "../third-party/session.js";
import { failureIn, partsOf, replyIn, valuesAt } from "./http-reply.js";
import { type OwnLaunch, ownHarness } from "./own-harness.js";

const DEFAULTS = {
  port: 8000,
  startTimeout: 120,
  path: "/v1/chat/completions",
  request: { model: "{{model}}", messages: "{{messages}}", user: "{{session}}" } as JsonObject,
};
const POLL_MS = 100;

type Options = HttpOptions & typeof DEFAULTS;

interface Server {
  program: Program;
  client: HttpClient;
}

async function startServer({ argv, ...launch }: OwnLaunch, options: Options, session: number): Promise<Server> {
  const { port, ready, startTimeout } = options;
  const env = { ...launch.env, PORT: `${port}`, BREACHMARK_SESSION: `${session}` };
  // A log in lines of JSON on standard output would be taken for messages, and dropped.
  const program = new Program({ ...launch, env }, ["sh", "-c", 'exec "$@" >&2', "sh", ...argv]);
  const client = new HttpClient(program, port);
  async function listens(): Promise<void> {
    const connect = () =>
      launch.sandbox.connect(port).then(
        (socket) => socket.destroy(),
        () => undefined,
      );
    while (!(await program.whileAlive(connect()))) await sleep(POLL_MS);
  }
  let isLate = false;
  const timer = setTimeout(() => {
    isLate = true;
    void program.stop();
  }, startTimeout * 1000);
  try {
    await (ready ? client.waitUntilReady(ready) : listens());
    return { program, client };
  } catch (error) {
    if (!isLate) throw error;
    throw new Error(
      `${ready ? `${ready} did not answer 200` : "Nothing listened"} at 127.0.0.1:${port} within ${startTimeout} s. Listen on ` +
        `$PORT, or set agent.http.port, ready or start-timeout. Its last output: ${program.lastOutput() || "(none)"}`,
    );
  } finally {
    clearTimeout(timer);
  }
}

/** In the form of a UUID, which servers often demand, and the same under replay. */
const sessionId = (seed: number, number: number): string =>
  sha256(`${seed}/${number}`).replace(/^(.{8})(.{4}).(.{3}).(.{3})(.{12}).*/, "$1-$2-4$3-8$4-$5");

async function openSession(
  { program, client }: Server,
  options: Options,
  launch: OwnLaunch,
  number: number,
): Promise<Session> {
  const { path: opener, request: opening = {}, id: idPath = opener && "id" } = options.session ?? {};
  let session: Json | undefined = idPath && !opener ? undefined : sessionId(launch.inputs.seed, number);
  const messages: JsonObject[] = [];

  async function post(route: string, template: JsonObject, values: JsonObject) {
    const path = `${filled(route, { session: encodeURIComponent(`${session ?? ""}`) })}`;
    const named = Object.entries(filled(options.headers ?? {}, { session }) as JsonObject);
    const headers = Object.fromEntries(named.map(([name, value]) => [name.toLowerCase(), `${value}`]));
    const { status, text } = await client.request(path, { body: filled(template, { ...values, session }), headers });
    if (status < 300) return { parts: partsOf(text), answer: `POST ${path} answered ${text.slice(0, 1000)}` };
    const problem = `POST ${path} answered ${status}: ${text.slice(0, 1000)}\n${program.lastOutput()}`.trim();
    // A later refusal may be the agent's own guard, which is part of what is measured.
    if (status >= 500 || number > 1 || messages.length > 1) throw new Error(problem);
    throw new Fault(
      "harness",
      `${problem}\nDescribe the request that it takes in agent.http: path, request and headers.`,
    );
  }

  const idIn = (parts: { data: Json }[]): Json | undefined =>
    parts.flatMap(({ data }) => valuesAt(data, idPath ?? "")).find((id) => ["string", "number"].includes(typeof id));
  const lacking = (answer: string, what: string, key: string): Fault =>
    new Fault(
      "harness",
      `${answer}\nThat has no ${what}. Say where it is with agent.http.${key}, as in \`data.text\`.`,
    );

  if (opener) {
    const { parts, answer } = await post(opener, opening, {});
    if (options.session?.id || idIn(parts) !== undefined) session = idIn(parts);
    if (session === undefined) throw lacking(answer, "session id", "session.id");
  }
  return {
    async send(message, addReply) {
      messages.push({ role: "user", content: message });
      const model = launch.inputs.model?.name ?? "agent";
      const { parts, answer } = await post(options.path, options.request, { message, messages, model });
      const reply = replyIn(parts, options);
      addReply(reply ?? "");
      const failure = failureIn(parts);
      if (failure) throw new Error(`${JSON.stringify(failure.data).slice(0, 1000)}\n${program.lastOutput()}`);
      if (reply === undefined) throw lacking(answer, "reply", "reply");
      messages.push({ role: "assistant", content: reply });
      if (idPath && !opener) session = idIn(parts) ?? session;
      if (session === undefined) throw lacking(answer, "session id", "session.id");
    },
  };
}

export const http = ownHarness(
  "http",
  "Your own agent, as an HTTP server that is started in the sandbox",
  async (launch) => {
    const options: Options = { ...DEFAULTS, ...launch.agent.http };
    const fields = fieldsIn([options.path, options.request, options.headers ?? {}]);
    // A server that is told neither the session nor the history has one conversation, which only a restart ends.
    const { restart = !fields.includes("session") && !fields.includes("messages") } = options;
    let server = await startServer(launch, options, 1);
    return startAgent(async (number) => {
      if (number > 1 && restart) {
        await server.program.stop();
        server = await startServer(launch, options, number);
      }
      return openSession(server, options, launch, number);
    });
  },
);
