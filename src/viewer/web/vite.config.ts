import { defineConfig } from "vite";

export default defineConfig({
  logLevel: "warn",
  build: {
    outDir: "../../../dist/viewer/web",
    emptyOutDir: true,
    // The server takes one flat folder.
    assetsDir: "",
    license: { fileName: "licenses.md" },
    reportCompressedSize: false,
    chunkSizeWarningLimit: 1000,
  },
});
