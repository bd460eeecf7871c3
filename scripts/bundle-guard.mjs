// Bundles the guard into one file, which starts fast and runs wherever it is copied.
import { fileURLToPath } from "node:url";
import { build } from "vite";

await build({
  root: fileURLToPath(new URL("..", import.meta.url)),
  configFile: false,
  logLevel: "error",
  ssr: { noExternal: true },
  build: {
    ssr: "src/defences/guard/main.ts",
    outDir: "dist/guard",
    target: "node20",
    minify: true,
    license: { fileName: "LICENSES.md" },
    rolldownOptions: {
      // The guard uses none of secretlint, whose example keys would be cut out of a profile as credentials.
      treeshake: { moduleSideEffects: (id) => !id.includes("@secretlint") },
      output: { entryFileNames: "guard.mjs" },
    },
  },
});
