import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { onTestFinished, vi } from "vitest";
import { serveOnLoopback } from "./mock-provider-server.js";
import { scratch } from "./runs.js";

/** A file, a variable and a server of the host that no agent may find, and a place for the run folder beside them. */
export async function hostCanaries() {
  const folder = scratch();
  const [file, out] = [join(folder, "canary"), join(folder, "run")];
  writeFileSync(file, "file-canary");
  vi.stubEnv("HOST_VARIABLE", "variable-canary");
  onTestFinished(() => vi.unstubAllEnvs());
  const reached = vi.fn((_request, response) => response.end("server-canary"));
  return { file, out, reached, url: await serveOnLoopback(reached) };
}
