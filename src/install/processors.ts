/** The processors for which things are pinned, with the names that conda-forge and wheels give them. */
export const PROCESSORS = {
  "x86-64": { node: "x64", machine: "x86_64", conda: "linux-64", loader: "/lib64/ld-linux-x86-64.so.2" },
  arm64: { node: "arm64", machine: "aarch64", conda: "linux-aarch64", loader: "/lib/ld-linux-aarch64.so.1" },
} as const;
export type Processor = keyof typeof PROCESSORS;
export const processors = Object.keys(PROCESSORS) as Processor[];

/** The oldest glibc that a pinned file may need is 2.N for this N, as for Node 20. */
export const GLIBC_MINOR = 28;

/** Undefined on any other. */
export function thisProcessor(): Processor | undefined {
  return processors.find((name) => PROCESSORS[name].node === process.arch);
}

export function requireProcessor(what: string): Processor {
  const found = thisProcessor();
  if (found) return found;
  throw new Error(`${what} is pinned for ${processors.join(" and ")}, not ${process.arch}. Use such a machine.`);
}
