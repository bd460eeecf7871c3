import type { Command } from "commander";
import { screenFinding } from "../../advice/screen-finding.js";
import { bundledSpecs } from "../../benchmarks/specs.js";
import { UsageError } from "../../core/errors.js";
import { plural } from "../../report/numbers.js";

import { print, tell } from "../console.js";

function parsePort(text: string): number {
  if (/^\d{1,5}$/.test(text) && Number(text) < 2 ** 16) return Number(text);
  throw new UsageError(`--port: "${text}" is not a number from 0 to 65535.`);
}

export function addView(program: Command): void {
  program
    .command("view")
    .description("browse runs and their trials in a local web app, and print its address")
    .argument("[folders...]", "run folders, or folders that hold some", ["runs"])
    .option("--port <n>", "the port on 127.0.0.1; 0 for any (default: 7676, or any while that is taken)", parsePort)
    .option("--trial <id>", "print the address of this trial's page")
    .option("--read-only", "let nobody set a label through it")
    .action(async (folders: string[], flags: { port?: number; trial?: string; readOnly?: boolean }) => {
      const { serveViewer } = await import("../../viewer/server/serve.js");
      const viewer = await serveViewer({ ...flags, folders, specs: bundledSpecs, screen: screenFinding });
      for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, viewer.close);
      const found = plural(viewer.runs, "run");
      tell(`Showing ${found} from ${folders.join(", ")}. Open this address; Ctrl-C stops the viewer.`);
      print(`${viewer.url}\n`);
    });
}
