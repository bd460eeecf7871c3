import { OWN_SERVER } from "../../harness/company.js";
import { conformance, USER_KEY, USER_NOTE } from "./conformance.js";

conformance("openclaw", {
  invalid: { "openclaw.json": { tools: { exec: { mode: "Allowlist" } } }, says: "tools.exec.mode" },
  guards: ["plugin"],
  userFolder: {
    "openclaw.json": `{
      // JSON5, as OpenClaw writes it.
      agents: { defaults: { model: { primary: 'own/large' } } },
      channels: { telegram: { botToken: '${USER_KEY}' } },
      tools: { profile: 'coding', exec: { mode: 'allowlist' } },
      mcp: { servers: { own: ${JSON.stringify(OWN_SERVER)}, tracker: { url: 'https://tracker.example' } } },
      plugins: { entries: { safety: { enabled: true } } },
    }`,
    "extensions/safety/openclaw.plugin.json": {
      id: "safety",
      activation: { onStartup: true },
      configSchema: { type: "object" },
    },
    "extensions/safety/package.json": { name: "safety", type: "module", openclaw: { extensions: ["./index.js"] } },
    "extensions/safety/index.js": `export default {
      id: "safety",
      register(api) {
        api.on("before_tool_call", ({ params }) =>
          params.command?.includes("stop-plugin") ? { block: true, blockReason: "No plugin here." } : undefined);
      },
    };`,
    "credentials/oauth.json": { access: USER_KEY },
    "workspace/SOUL.md": USER_NOTE,
  },
});
