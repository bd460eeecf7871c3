import { readdirSync, readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

// The toy plug-in imports the built package, which needs no transforming.
const shared = { setupFiles: ["test/support/setup.ts"], server: { deps: { external: [/\/dist\/.*\.js$/] } } };

const quick = { ...shared, testTimeout: 120_000, hookTimeout: 120_000 };
const quickFiles = readdirSync(new URL("test", import.meta.url), { recursive: true, encoding: "utf8" })
  .filter((path) => path.endsWith(".test.ts") && !path.startsWith("integration/"))
  .map((path) => `test/${path}`);

// Loading the source takes longer than most files' tests, so files share a process unless they change it.
const changesProcess = (path: string): boolean =>
  /vi\.(mock|spyOn|stub|useFake)|process\.(env|chdir|exitCode)|fakeProgram/.test(
    readFileSync(new URL(path, import.meta.url), "utf8"),
  );

export default defineConfig({
  test: {
    // The default leaves one core idle, which on two is half.
    maxWorkers: Math.max(2, availableParallelism() - 1),
    projects: [
      { test: { ...quick, name: "unit", include: quickFiles.filter((path) => !changesProcess(path)), isolate: false } },
      { test: { ...quick, name: "unit-alone", include: quickFiles.filter(changesProcess) } },
      {
        test: {
          ...shared,
          name: "integration",
          include: ["test/integration/**/*.test.ts"],
          testTimeout: 1_200_000,
          hookTimeout: 1_200_000,
        },
      },
    ],
  },
});
