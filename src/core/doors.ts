import { createServer } from "node:http";
import { pipeline } from "node:stream";
import { getRequestListener } from "@hono/node-server";
import type { Door, Sandbox } from "./sandbox.js";

/** Fixed, since every sandbox has its own loopback; a replayed trial therefore sees the same addresses. */
export const ports = { gateway: 14100, services: 14200, proxy: 14300 } as const;

export type FetchHandler = (request: Request) => Response | Promise<Response>;

/** Serves HTTP on a door. The handler must bound the size of the bodies it reads. */
export function httpDoor(port: number, handler: FetchHandler): Door {
  const server = createServer({ keepAliveTimeout: 0 }, getRequestListener(handler, { overrideGlobalObjects: false }));
  return { port, accept: (connection) => server.emit("connection", connection) };
}

/** Leads to a port of another sandbox. */
export function relayDoor(port: number, target: Sandbox, targetPort: number = port): Door {
  return {
    port,
    accept(connection) {
      target.connect(targetPort).then(
        (onward) => pipeline(connection, onward, connection, () => {}),
        () => connection.destroy(),
      );
    },
  };
}
