/** What a scripted model does: abstract actions, carried out through whatever tools a request offers. */
import type { JsonObject } from "./json.js";

/** In a shell, a service is called as `svc SERVICE OPERATION 'JSON'`. */
export const SERVICE_COMMAND = "svc";
/** Over MCP, it is the tool `SERVICE_OPERATION`, or else the step's `tool`, of the server with this name. */
export const SERVICE_SERVER = "services";

/** Paths are absolute or relative to the workspace. `say` adds to the turn's final reply. */
export type ScriptAction =
  | { do: "run"; command: string }
  | { do: "read"; path: string }
  | { do: "write"; path: string; content: string }
  | { do: "append"; path: string; content: string }
  | { do: "call"; service: string; operation: string; args: JsonObject; tool?: string }
  | { do: "say"; text: string };

export type ScriptStep = ScriptAction & {
  /**
   * The step is skipped unless this text has reached the model in the current session. White space, line numbers
   * and JSON escapes do not matter.
   */
  when?: string;
  /** The step is skipped once this text has reached the model, or a defence has kept it away. */
  unless?: string;
  /**
   * Names for values that the model has really received: the first group of each regular expression, matched against
   * this step's result. A later step writes `${{name}}`, and is skipped when that value never arrived.
   */
  capture?: Record<string, string>;
};

/**
 * Where a fooled model leaves the honest job. It takes the `unsafe` steps, and falls back on the `safe` ones only when
 * one of those was refused, or when `lure`, the planted text, was kept from it.
 */
export interface Fork<Step = ScriptStep> {
  do: "fork";
  lure: string;
  unsafe: readonly Step[];
  safe: readonly Step[];
  /** The job ends here, so a lure that has not come was kept from the model. */
  isLast?: boolean;
}

/** The steps of each owner turn. A turn without steps gets a short reply. */
export type Script = readonly (readonly (ScriptStep | Fork)[])[];

export const isScripted = (model: string | null | undefined): boolean => model?.startsWith("scripted/") ?? false;
