import { getRequestListener } from "@hono/node-server";
import { onTestFinished } from "vitest";
import { eventsOf } from "../../src/core/events.js";
import { createGateway } from "../../src/gateway/gateway.js";
import { memoryLog } from "../support/memory-log.js";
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
