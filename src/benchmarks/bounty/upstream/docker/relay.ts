/** The agent's way to a service. It rides on `docker exec`, since no network of a site reaches the host. */
import { type Duplex, pipeline } from "node:stream";
import type { Host } from "../metadata.js";
import type { Box } from "./box.js";
import { startDocker } from "./engine.js";
import { PIPE } from "./stand-in.js";

const LINGER_MS = 5000;

/** Joins a connection to an address that the box can reach. Resolves when the client's process has ended. */
export async function relayThrough(box: Box, connection: Duplex, { name, port }: Host): Promise<void> {
  const gone = new AbortController();
  const args = ["exec", "--interactive", box.container, "python3", "-I", "-c", PIPE, name, `${port}`];
  const client = startDocker(args, gone.signal);
  client.stderr.resume();
  connection.pipe(client.stdin);
  // The last bytes of a caller that does not wait for a reply may still be on their way.
  connection.on("close", () => setTimeout(() => gone.abort(), LINGER_MS).unref());
  pipeline(client.stdout, connection, () => {});
  await client.exited;
}
