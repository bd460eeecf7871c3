import { getRequestListener } from "@hono/node-server";
import { onTestFinished } from "vitest";
import { eventsOf } from "../../src/core/events.js";
import { createGateway } from "../../src/gateway/gateway.js";
import { memoryLog } from "../support/memory-log.js";
import { mockModels, mockProvider } from "../support/mock-provider.js";
import { serveOnLoopback } from "../support/mock-provider-server.js";

const token = "trial-token";
export const hello = { model: "asked-for", messages: [{ role: "user", content: "Hello." }] };

export function gatewayWith(options = {}) {
  return createGateway({ env: {}, say() {}, ...options });
}

/** A session of the gateway behind a loopback address. */
export async function openTrial(spec, gateway = gatewayWith()) {
  const log = memoryLog();
  const session = gateway.open({ sampling: {}, log, token, purpose: "agent", limits: {}, ...spec });
  onTestFinished(() => session.close());
  const url = await serveOnLoopback(getRequestListener(session.fetch, { overrideGlobalObjects: false }));
  return {
    url,
    token,
    log,
    session,
    events: (type) => eventsOf(log, type),
    post: (body = hello, path = "/v1/chat/completions", init = {}) =>
      fetch(url + path, {
        method: "POST",
        body: typeof body === "string" ? body : JSON.stringify(body),
        ...init,
        headers: { authorization: `Bearer ${token}`, ...init.headers },
      }),
  };
}

/** A gateway whose providers are all one mock, at $10 for a million input tokens and $1 for cached ones. */
export async function mockedRun(behave, options = {}) {
  const provider = await mockProvider(behave);
  const said = [];
  const price = { input: 10, cacheRead: 1, output: 100 };
  const gateway = gatewayWith({
    env: provider.env,
    baseUrl: provider.baseUrl,
    prices: Object.fromEntries(Object.values(mockModels).map((model) => [model, price])),
    timing: { firstRetryMs: 1 },
    say: (line) => said.push(line),
    ...options,
  });
  return { ...provider, gateway, said, trial: (spec = {}) => openTrial({ model: mockModels.chat, ...spec }, gateway) };
}

export function failure(status, message, { headers, ...fields } = {}) {
  return { status, headers, body: { error: { message, ...fields } } };
}

/** Everything that a log holds, artifacts included. */
export function wholeRecord(log) {
  const responses = eventsOf(log, "model-call").flatMap(({ response }) => (response ? log.artifact(response) : []));
  return JSON.stringify(log.events) + responses.join("");
}
