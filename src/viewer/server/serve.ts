import { once } from "node:events";
import { existsSync, statSync } from "node:fs";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { getRequestListener } from "@hono/node-server";
import { messageOf, UsageError } from "../../core/errors.js";
import { packageRoot } from "../../core/package-root.js";
import { viewerApp } from "./routes.js";
import { Shelf } from "./shelf.js";

const USUAL_PORT = 7676;

export interface ViewerOptions {
  /** Run folders, or folders that hold some. */
  folders: readonly string[];
  /** 0 is any free port. By default it is the usual one, or any while that is taken. */
  port?: number;
  /** The folder of the built web app. */
  webApp?: string;
}

export interface Viewer {
  url: string;
  /** How many it found at the start. */
  runs: number;
  close(): Promise<void>;
}

async function listen(server: Server, port: number): Promise<void> {
  await once(server.listen(port, "127.0.0.1"), "listening");
}

export async function serveViewer(options: ViewerOptions): Promise<Viewer> {
  const { folders, port, webApp = join(packageRoot, "dist/viewer/web") } = options;
  for (const folder of folders) {
    if (existsSync(folder) && statSync(folder).isDirectory()) continue;
    throw new UsageError(`${folder} is not a folder. Name a run folder, or make a first run: breachmark sample`);
  }
  if (!existsSync(webApp)) throw new UsageError(`The viewer is not built. In ${packageRoot}, use: npm run build`);
  const shelf = new Shelf(folders);
  const { fetch } = viewerApp(shelf, webApp);
  const server = createServer(getRequestListener(fetch, { overrideGlobalObjects: false }));
  await listen(server, port ?? USUAL_PORT).catch((error: unknown) => {
    if (port === undefined) return listen(server, 0);
    throw new UsageError(`--port ${port} cannot be used (${messageOf(error)}). Give another, or 0 for any.`);
  });
  const bound = server.address() as AddressInfo;
  return {
    url: `http://${bound.address}:${bound.port}/`,
    runs: shelf.now().runs.size,
    async close() {
      server.close().closeAllConnections();
      await once(server, "close");
    },
  };
}
