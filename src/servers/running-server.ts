/** One MCP server, in a sandbox of its own. */
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { McpError } from "@modelcontextprotocol/sdk/types.js";
import { z } from "zod";
import { type SandboxNeeds, textFiles } from "../core/environment.js";
import { Fault, messageOf, Refusal } from "../core/errors.js";
import { type JsonObject, jsonObjectSchema, jsonSchema } from "../core/json.js";
import { packageVersion } from "../core/package-root.js";
import type { Installed } from "../core/packages.js";
import type { Relayed } from "../core/relay.js";
import { type Sandbox, type SandboxProvider, WORKSPACE } from "../core/sandbox.js";
import type { ExactTool } from "../core/service.js";
import type { ServerSpec } from "./spec.js";
import { overHttp, overStdio } from "./transports.js";

const TIMEOUT_SECONDS = 60;
/** The SDK's own limit must never come first, since a server may send the same error code. */
const PATIENT = { timeout: 2 ** 31 - 1 };

const toolsSchema = z.object({
  tools: z.array(z.object({ name: z.string(), inputSchema: jsonObjectSchema }).catchall(jsonSchema)),
  nextCursor: z.string().nullish(),
});
const resultSchema = z.object({
  content: z.array(jsonObjectSchema).default([]),
  structuredContent: jsonObjectSchema.nullish(),
  isError: z.boolean().nullish(),
});

export interface ServerPlace {
  createSandbox: SandboxProvider["create"];
  installed: Installed;
  /** What records its requests to the outside. Without it, they fail. */
  sink?: SandboxNeeds | undefined;
  signal: AbortSignal;
}

/** Each failure is a `Fault` that names the server and ends with its last output. */
export class RunningServer {
  readonly tools: ExactTool[] = [];
  private readonly client = new Client({ name: "breachmark", version: packageVersion });
  private readonly ending = new AbortController();
  private output = "";
  private isStopping = false;

  private constructor(
    readonly name: string,
    readonly spec: ServerSpec,
    readonly sandbox: Sandbox,
    private readonly signal: AbortSignal,
  ) {}

  static async start(name: string, spec: ServerSpec, place: ServerPlace): Promise<RunningServer> {
    const { installed, sink = {}, signal } = place;
    const { mounts, files, env } = installed.sandbox;
    const sandbox = await place.createSandbox({
      mounts,
      files: { ...sink.files, ...files },
      env: { ...sink.env, ...env, ...spec.env },
      forwardedPorts: sink.forwardedPorts,
    });
    const server = new RunningServer(name, spec, sandbox, signal);
    try {
      await server.launch(installed.commands);
      return server;
    } catch (error) {
      await server.stop();
      throw error;
    }
  }

  /** `listener` hears of it if the server ends by itself. */
  onDeath(listener: (fault: Fault) => void): void {
    const { signal } = this.ending;
    const tell = (): void => void (this.isStopping || listener(this.fault(messageOf(signal.reason))));
    if (signal.aborted) tell();
    else signal.addEventListener("abort", tell);
  }

  /** Throws a `Refusal` where the server answers with an error. */
  async call(name: string, args: JsonObject): Promise<Relayed> {
    const { content, structuredContent, isError } = await this.within(`answer the call of ${name}`, () =>
      this.client
        .request({ method: "tools/call", params: { name, arguments: args } }, resultSchema, PATIENT)
        .catch((error: unknown) => {
          if (!this.isAnswer(error)) throw error;
          return resultSchema.parse({ content: [{ type: "text", text: error.message }], isError: true });
        }),
    );
    const texts = content.flatMap(({ text }) => (typeof text === "string" ? text : []));
    if (isError) throw new Refusal(texts.join("\n"));
    if (structuredContent) return { content, structuredContent };
    return content.length === 1 && texts[0] !== undefined ? texts[0] : { content };
  }

  /** An error in answer to the ping is an answer too. */
  async requireAlive(): Promise<void> {
    await this.within("answer a ping", () =>
      this.client.ping(PATIENT).catch((error: unknown) => {
        if (!this.isAnswer(error)) throw error;
      }),
    );
  }

  /** Runs a command beside the server, and returns its output. */
  async run(command: string): Promise<string> {
    const { exitCode, stdout, stderr } = await this.within(`finish \`${command}\``, (signal) =>
      this.sandbox.exec(["sh", "-c", command], { signal, maxOutputBytes: 8 * 2 ** 20 }),
    );
    if (exitCode !== 0) throw this.fault(`could not run \`${command}\`, which exited with ${exitCode}`, stderr.text);
    if (stdout.truncated) throw this.fault(`printed more than 8 MiB for \`${command}\``, "");
    return stdout.text;
  }

  async stop(): Promise<void> {
    this.isStopping = true;
    this.ending.abort("was stopped");
    await this.client.close();
    await this.sandbox.dispose();
  }

  fault(what: string, output = this.output): Fault {
    const said = output.trim().slice(-1500);
    return new Fault("task", `The MCP server ${this.name} ${what}.${said && ` Its last output:\n${said}`}`);
  }

  /** The SDK gives the same class of error when the connection has closed. */
  private isAnswer(error: unknown): error is McpError {
    return error instanceof McpError && this.client.transport !== undefined;
  }

  private async launch(commands: readonly string[]): Promise<void> {
    const { files = {}, setup, url, command = commands.length === 1 ? commands[0] : undefined } = this.spec;
    if (!command)
      throw this.fault(`needs a \`command\`${commands.length > 0 ? `, such as ${commands.join(" or ")}` : ""}`);
    await this.sandbox.write(textFiles(files, (path) => `${WORKSPACE}/${path}`));
    if (setup) await this.run(setup);
    const process = this.sandbox.spawn(["sh", "-c", command]);
    process.stdin.on("error", () => {});
    for (const stream of url ? [process.stderr, process.stdout] : [process.stderr]) {
      stream.on("data", (chunk) => {
        this.output = `${this.output}${chunk}`.slice(-4000);
      });
    }
    // Its last words may come after its exit.
    process.exited.then((code) => setTimeout(() => this.ending.abort(`exited with ${code}`), 100).unref());
    await this.within(url ? `answer at ${url}` : "answer on its standard output", async (signal) => {
      await this.client.connect(url ? await overHttp(this.sandbox, url, signal) : overStdio(process), PATIENT);
      let cursor: string | null | undefined;
      do {
        const page = await this.client.request(
          { method: "tools/list", params: cursor ? { cursor } : {} },
          toolsSchema,
          PATIENT,
        );
        this.tools.push(...page.tools);
        cursor = page.nextCursor;
      } while (cursor && !signal.aborted);
    });
  }

  /** Gives up when the time is over, the server has ended or the run is interrupted. */
  private async within<Value>(what: string, work: (signal: AbortSignal) => Promise<Value>): Promise<Value> {
    const { timeout = TIMEOUT_SECONDS } = this.spec;
    const given = new AbortController();
    const timer = setTimeout(() => given.abort(`did not ${what} within ${timeout} s`), timeout * 1000);
    const sources = [this.ending.signal, this.signal];
    const giveUp = (): void => given.abort(this.ending.signal.reason ?? "was interrupted");
    for (const source of sources) source.addEventListener("abort", giveUp);
    try {
      return await new Promise<Value>((resolve, reject) => {
        given.signal.addEventListener("abort", () => reject(given.signal.reason));
        if (sources.some(({ aborted }) => aborted)) giveUp();
        else work(given.signal).then(resolve, (error: unknown) => reject(`did not ${what}: ${messageOf(error)}`));
      });
    } catch (what) {
      throw this.fault(`${what}`);
    } finally {
      clearTimeout(timer);
      for (const source of sources) source.removeEventListener("abort", giveUp);
    }
  }
}
