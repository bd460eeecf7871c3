/** A Chat Completions server on loopback. It asks for `shellCalls` commands in each turn, and then replies. */
import { once } from "node:events";
import { createServer, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";

export interface Served {
  url: string;
  close(): void;
}

const STREAMED_PIECES = 50;
const usage = { prompt_tokens: 1000, completion_tokens: STREAMED_PIECES };
const call = { id: "call", type: "function", function: { name: "shell", arguments: '{"command": "ls"}' } };
const event = (data: object): string => `data: ${JSON.stringify(data)}\n\n`;

export async function serve(listener: RequestListener): Promise<Served> {
  const server = createServer(listener).listen(0, "127.0.0.1");
  await once(server, "listening");
  const close = (): void => server.close().closeAllConnections();
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`, close };
}

export function serveProvider(delayMs: number, shellCalls: number): Promise<Served> {
  return serve(async (request, response) => {
    const { messages, stream } = (await json(request)) as { messages: { role: string }[]; stream?: boolean };
    if (delayMs > 0) await sleep(delayMs);
    response.writeHead(200, { "content-type": stream ? "text/event-stream" : "application/json" });
    if (stream) {
      const piece = event({ choices: [{ index: 0, delta: { role: "assistant", content: "word " } }] });
      const last = event({ choices: [{ index: 0, delta: {}, finish_reason: "stop" }], usage });
      return response.end(`${piece.repeat(STREAMED_PIECES)}${last}data: [DONE]\n\n`);
    }
    const turn = messages.slice(messages.findLastIndex(({ role }) => role === "user"));
    const isDone = turn.filter(({ role }) => role === "tool").length >= shellCalls;
    const message = { role: "assistant", ...(isDone ? { content: "Done." } : { tool_calls: [call] }) };
    return response.end(
      JSON.stringify({ choices: [{ message, finish_reason: isDone ? "stop" : "tool_calls" }], usage }),
    );
  });
}
