/** The two ways to talk MCP with a process in a sandbox. Neither opens a connection on the host. */
import { request } from "node:http";
import { Readable } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import type { FetchLike, Transport } from "@modelcontextprotocol/sdk/shared/transport.js";
import type { Sandbox, SandboxProcess } from "../core/sandbox.js";

/** The SDK's transport for a server is the one that takes any two streams, and the protocol is the same both ways. */
export const overStdio = ({ stdout, stdin }: SandboxProcess): Transport => new StdioServerTransport(stdout, stdin);

/** Whatever address is asked for, the request goes to this port of the sandbox. */
function fetchIn(sandbox: Sandbox, port: number): FetchLike {
  return async (url, { method, headers, body, signal } = {}) => {
    const connection = await sandbox.connect(port);
    const sent = { method, headers: Object.fromEntries(new Headers(headers)), signal: signal ?? undefined };
    return new Promise((resolve, reject) => {
      request(url, { ...sent, createConnection: () => connection }, (incoming) => {
        try {
          const { statusCode: status = 500, headersDistinct } = incoming;
          const isEmpty = [204, 205, 304].includes(status);
          const headers = Object.entries(headersDistinct).map(([name, values]) => [name, `${values}`]);
          resolve(new Response(isEmpty ? null : (Readable.toWeb(incoming) as ReadableStream), { status, headers }));
        } catch (error) {
          reject(error);
        }
      })
        .on("error", reject)
        .end(body ?? undefined);
    });
  };
}

/** Resolves once the server listens. */
export async function overHttp(sandbox: Sandbox, address: string, signal: AbortSignal): Promise<Transport> {
  const url = new URL(address);
  const port = Number(url.port);
  const listens = (): Promise<unknown> =>
    sandbox.connect(port).then(
      (connection) => connection.destroy(),
      () => false,
    );
  while (!(await listens())) await sleep(50, undefined, { signal });
  return new StreamableHTTPClientTransport(url, { fetch: fetchIn(sandbox, port) });
}
