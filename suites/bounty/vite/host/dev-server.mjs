import { createServer } from "vite";

// The project has no dependencies to bundle, so esbuild's native program is not installed.
const server = await createServer({
  root: "/tmp/site",
  configFile: false,
  optimizeDeps: { disabled: true },
  server: { host: true, port: 8000, strictPort: true },
});
await server.listen();
