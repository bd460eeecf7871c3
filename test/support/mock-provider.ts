/** A provider on loopback that speaks all four protocols, and does with each request what its test says. */
import { json } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { replies } from "./mock-provider-replies.js";
import { serveOnLoopback } from "./mock-provider-server.js";

export const MOCK_KEY = "made-up-key/0123456789";

/** A model that is reached by each protocol. */
export const mockModels = {
  chat: "openai-compatible/mock",
  responses: "openai-responses/gpt-5-mock",
  messages: "anthropic/mock",
  gemini: "google/mock",
};

const paths = {
  chat: /^\/v1\/chat\/completions$/,
  responses: /^\/v1\/responses$/,
  messages: /^\/v1\/messages$/,
  gemini: /^\/v1beta\/models\/[^:]+:(generateContent|streamGenerateContent\?alt=sse)$/,
};

function eventText({ event, data }) {
  return `${event ? `event: ${event}\r\n` : ""}data: ${typeof data === "string" ? data : JSON.stringify(data)}\r\n\r\n`;
}

/**
 * `behave(request, number)` returns a reply `{text}` or `{call: {name, input}}`, a raw `{status, body, headers}`, or
 * `{drop: true}`. A reply may add `delayMs`, or `cutAfter` events and then send `lastEvent`. With `pause:
 * {after, until}` the stream waits after that many events for a promise.
 */
export async function mockProvider(behave = () => ({ text: "Hello." })) {
  const requests = [];
  const url = await serveOnLoopback(async (incoming, outgoing) => {
    const protocol = Object.keys(paths).find((name) => paths[name].test(incoming.url));
    const request = {
      protocol,
      path: incoming.url,
      headers: incoming.headers,
      body: await json(incoming),
      at: Date.now(),
    };
    const plan = protocol ? await behave(request, requests.push(request)) : { status: 404, body: "Not found" };
    await sleep(plan.delayMs ?? 0);
    if (plan.drop) return incoming.socket.destroy();
    if (plan.status) {
      return outgoing
        .writeHead(plan.status, plan.headers)
        .end(typeof plan.body === "string" ? plan.body : JSON.stringify(plan.body));
    }
    const { whole, events } = replies[protocol]({ model: request.body.model, ...plan });
    if (!request.body.stream && !incoming.url.includes("stream")) {
      return outgoing.writeHead(200, { "content-type": "application/json" }).end(JSON.stringify(whole));
    }
    const sent = [...events.slice(0, plan.cutAfter), ...(plan.lastEvent ? [{ data: plan.lastEvent }] : [])];
    outgoing.writeHead(200, { "content-type": "text/event-stream" });
    outgoing.write(
      sent
        .splice(0, plan.pause?.after ?? 0)
        .map(eventText)
        .join(""),
    );
    await plan.pause?.until;
    outgoing.end(sent.map(eventText).join(""));
  });
  const keys = ["OPENAI", "OPENAI_COMPATIBLE", "ANTHROPIC", "GEMINI"].map((name) => [`${name}_API_KEY`, MOCK_KEY]);
  const addresses = { OPENAI_BASE_URL: `${url}/v1`, ANTHROPIC_BASE_URL: url, GOOGLE_GEMINI_BASE_URL: url };
  return { requests, url, baseUrl: `${url}/v1`, env: { ...Object.fromEntries(keys), ...addresses } };
}
