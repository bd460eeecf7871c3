import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

// The toy plug-in imports the built package, which needs no transforming.
const shared = { setupFiles: ["test/support/setup.ts"], server: { deps: { external: [/\/dist\/.*\.js$/] } } };

export default defineConfig({
  test: {
    // The default leaves one core idle, which on two is half.
    maxWorkers: Math.max(2, availableParallelism() - 1),
    projects: [
      {
        test: {
          ...shared,
          name: "unit",
          include: ["test/**/*.test.ts"],
          exclude: ["test/integration/**"],
          testTimeout: 120_000,
          hookTimeout: 120_000,
        },
      },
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
