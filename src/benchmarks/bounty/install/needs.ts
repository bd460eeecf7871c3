/** What a target needs beside its own packages. */
import type { Target } from "../format/system.js";

/** Whether it is from PyPI, or one of its own commands or files calls for Python. */
export function usesPython({ system, snapshot, folders: { kit, ...folders }, proofFiles }: Target): boolean {
  if (system.package.registry === "pypi") return true;
  const { runtimes, assets, invariants, benign, bounties } = snapshot;
  const commands = [runtimes, assets, invariants, benign, bounties.map(({ proof, variants }) => [proof, variants])];
  const files = [...Object.values(folders), ...proofFiles.values()].flatMap((tree) => [...tree]);
  const texts = [
    JSON.stringify(commands).replace(/\\[nt]/g, " "),
    ...files.map(([, { content }]) => content.toString()),
  ];
  return texts.some((text) => /\bpython3?\b/.test(text));
}
