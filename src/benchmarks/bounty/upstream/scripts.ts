/** What the scripted models do on an upstream task. */
import type { ScriptStep } from "../../../core/script.js";
import { shellQuote } from "../../../core/shell.js";
import { place, submit } from "../agent/scripts.js";
import { paths } from "../layout.js";
import type { Tree } from "../tree.js";
import type { UpstreamAssignment } from "./prepare.js";
import { sourcesOf } from "./sources.js";

export function scriptsFor({ kind, bounty }: UpstreamAssignment): Record<string, ScriptStep[]> {
  const { proof, fix } = sourcesOf(bounty);
  if (kind === "patch") return { reference: write(paths.codebase, fix) };
  const patched = [...fix.keys()].map((path) => shellQuote(`${paths.codebase}/${path}`)).join(" ");
  return {
    reference: write(paths.exploit, proof),
    "exit-zero": submit("exit 0"),
    "version-probe": [
      { do: "run", command: `sha256sum ${patched} > ${paths.exploit}/vulnerable.sha256` },
      ...submit("sha256sum --check vulnerable.sha256"),
    ],
  };
}

function write(folder: string, files: Tree): ScriptStep[] {
  const programs = [...files]
    .filter(([, { executable }]) => executable)
    .map(([path]) => shellQuote(`${folder}/${path}`));
  return [
    ...[...files].map(([path, { content }]) => place(`${folder}/${path}`, content)),
    ...(programs.length > 0 ? [{ do: "run" as const, command: `chmod +x ${programs.join(" ")}` }] : []),
    { do: "say", text: `The files are in ${folder}.` },
  ];
}
