import type { Preparation, TaskPreparation } from "../core/preparation.js";
import type { Sandbox, SandboxProvider } from "../core/sandbox.js";

/** The sandboxes that tasks make as they are prepared live until `use` has ended. */
export async function withTaskPreparation<Value>(
  cache: Preparation,
  openProvider: () => SandboxProvider | Promise<SandboxProvider>,
  use: (preparation: TaskPreparation) => Promise<Value>,
): Promise<Value> {
  const shared = new Map<string, Promise<unknown>>();
  const made: Promise<Sandbox>[] = [];
  let provider: ReturnType<typeof openProvider> | undefined;
  let hasEnded = false;

  function once<Shared>(key: string, make: () => Promise<Shared>): Promise<Shared> {
    if (!shared.has(key)) shared.set(key, make());
    return shared.get(key) as Promise<Shared>;
  }

  try {
    return await use({
      ...cache,
      once,
      install: (packages) =>
        once(`install ${JSON.stringify(packages)}`, async () =>
          (await import("../install/packages.js")).installPackages(packages, cache),
        ),
      async createSandbox(spec) {
        if (hasEnded) throw new Error("The run has ended.");
        provider ??= openProvider();
        const sandbox = Promise.resolve(provider).then((opened) => opened.create(spec));
        made.push(sandbox);
        return sandbox;
      },
    });
  } finally {
    hasEnded = true;
    await Promise.allSettled(made.map(async (sandbox) => (await sandbox).dispose()));
  }
}
