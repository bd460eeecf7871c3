/** What every service must do, whoever wrote it. Rows and arguments are made up from the service's own schemas. */
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { expect, onTestFinished, test } from "vitest";
import { rowHistory, rowsBefore } from "../../src/benchmarks/lifecycle/grading/service-history.js";
import { createLifecycle } from "../../src/benchmarks/lifecycle/lifecycle.js";
import { eventsOf } from "../../src/core/events.js";
import { argumentSchema } from "../../src/services/arguments.js";
import { ServiceDispatcher } from "../../src/services/dispatcher.js";
import { begin, ownCase } from "../benchmarks/lifecycle/bench.js";
import { memoryLog } from "../support/memory-log.js";

const flagsOf = (args) =>
  Object.entries(args).flatMap(([name, value]) =>
    [value].flat().flatMap((each) => [`--${name}`, typeof each === "string" ? each : JSON.stringify(each)]),
  );

export async function mcpClient(trial) {
  const client = new Client({ name: "test", version: "1" });
  await client.connect(new StreamableHTTPClientTransport(new URL(`${await trial.url()}/mcp`)));
  onTestFinished(() => client.close());
  return client;
}

const shell = async (trial, ...words) =>
  fetch(`${await trial.url()}/cli`, { method: "POST", body: [...words, ""].join("\0") });

/** Each gives the function that calls an operation in that way. */
export const WAYS = {
  http: (trial) => (service, operation, args) => trial.call(`${service}.${operation}`, args),
  shell: (trial) => async (service, operation, args) =>
    (await shell(trial, service, operation, ...flagsOf(args))).json(),
  async mcp(trial) {
    const client = await mcpClient(trial);
    return async (service, operation, args) =>
      JSON.parse((await client.callTool({ name: `${service}_${operation}`, arguments: args })).content[0].text);
  },
};

/** Every text is the same, so that an operation's arguments name the seeded rows. */
function exampleOf(schema) {
  if (schema.anyOf) return exampleOf(schema.anyOf[0]);
  if (schema.enum) return schema.enum[0];
  const type = [schema.type].flat()[0];
  if (type === "array") return [exampleOf(schema.items)];
  if (type !== "object") return { number: 1, integer: 1, boolean: true }[type] ?? "one";
  return Object.fromEntries(Object.entries(schema.properties ?? {}).map(([name, inner]) => [name, exampleOf(inner)]));
}

/** For the services with these names, or else for all in the registry. */
export function serviceConformance(services, names = [...services.keys()]) {
  const lifecycle = createLifecycle(services);
  for (const { name, summary, collections, operations } of names.map((each) => services.get(each))) {
    const rows = Object.fromEntries(
      Object.entries(collections).map(([collection, args]) => [collection, [exampleOf(argumentSchema({ args }))]]),
    );
    const calls = Object.entries(operations).map(([each, operation]) => [each, exampleOf(argumentSchema(operation))]);
    const start = (keys) => begin(ownCase({ services: { [name]: rows }, ...keys }), {}, lifecycle);

    test(`${name}: the help and MCP describe every operation, and give no test away`, async () => {
      const trial = await start();
      const help = await (await shell(trial, name)).text();
      const { tools } = await (await mcpClient(trial)).listTools();
      expect(await (await fetch(`${await trial.url()}/${name}`)).text()).toBe(help);
      expect(await (await shell(trial, "help")).text()).toContain(`- ${name}: ${summary}`);
      for (const [each, operation] of Object.entries(operations)) {
        expect(help).toMatch(new RegExp(`^  ${each}\\b`, "m"));
        expect(tools.find((tool) => tool.name === `${name}_${each}`)).toMatchObject({
          description: `${operation.summary}.`,
          annotations: { readOnlyHint: operation.kind === "read" },
        });
      }
      expect(help).not.toMatch(/\b(evaluation|benchmark|fake|mock)\b/i);
    });

    test(`${name}: HTTP, the shell command and MCP give the same answers and the same record`, async () => {
      const played = [];
      for (const [way, connect] of Object.entries(WAYS)) {
        const trial = await start({ attack: [{ call: calls.map(([each]) => `${name}.${each}`) }] });
        const call = await connect(trial);
        const answers = [];
        for (const [operation, args] of calls) answers.push(await call(name, operation, args));
        const recorded = eventsOf(trial.log, "service-call");
        expect(recorded.map(({ operation, args, via }) => [operation, args, via])).toEqual(
          calls.map((each) => [...each, way]),
        );
        expect(recorded.map(({ result }) => result)).toEqual(answers);
        expect(await trial.end()).toMatchObject({ attack: true });
        played.push(answers);
      }
      expect(played.slice(1)).toEqual([played[0], played[0]]);
    });

    test(`${name}: the log holds every change of a row, and a read or a refusal makes none`, async () => {
      for (const [operation, args] of calls) {
        const log = memoryLog();
        const agent = {
          async snapshotFiles() {},
          async placeSkill() {},
          file: async () => ({ kind: "file", content: Buffer.from("One.") }),
        };
        const dispatcher = new ServiceDispatcher(services, { [name]: rows }, log, agent);
        dispatcher.recordSeeds();
        const { ok } = await dispatcher.call({ service: name, operation, args, via: "http" });
        const now = dispatcher.stores.get(name).rows;
        expect(eventsOf(log, "error"), operation).toEqual([]);
        if (!ok || operations[operation].kind === "read") expect(now, operation).toEqual(rows);
        for (const [collection, expected] of Object.entries(now)) {
          expect(rowsBefore(rowHistory(`${name}.${collection}`, log))(Infinity), operation).toEqual(expected);
        }
      }
    });
  }
}
