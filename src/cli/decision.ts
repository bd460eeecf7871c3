/** How `report` and `compare` hand a verdict to a build. */
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { messageOf, UsageError } from "../core/errors.js";
import type { GateCheck, GateVerdict } from "../report/decide/gate.js";
import { toJunit } from "../report/render/junit.js";
import { exitCodes } from "./exit-codes.js";

export const verdictExitCodes: Record<GateVerdict, number> = {
  passed: exitCodes.done,
  failed: exitCodes.failed,
  inconclusive: exitCodes.incomplete,
};

export function writeJunit(path: string, checks: readonly GateCheck[], notes: readonly string[]): void {
  const xml = toJunit(checks, notes);
  try {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, xml);
  } catch (error) {
    throw new UsageError(`--junit: ${path} cannot be written (${messageOf(error)}).`);
  }
}
