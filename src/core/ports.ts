import { createServer } from "node:http";
import { getRequestListener } from "@hono/node-server";
import type { ForwardedPort } from "./sandbox.js";

/** Fixed, since every sandbox has its own loopback; a replayed trial therefore sees the same addresses. */
export const ports = { gateway: 14100, services: 14200, proxy: 14300, hooks: 14350 } as const;

export type FetchHandler = (request: Request) => Response | Promise<Response>;

/** Serves HTTP on a forwarded port. The handler must bound the size of the bodies it reads. */
export function httpPort(port: number, handler: FetchHandler): ForwardedPort {
  const server = createServer({ keepAliveTimeout: 0 }, getRequestListener(handler, { overrideGlobalObjects: false }));
  return { port, accept: (connection) => server.emit("connection", connection) };
}
