import { OWN_SERVER } from "../../harness/company.js";
import { conformance, USER_KEY, USER_NOTE } from "./conformance.js";

conformance("opencode", {
  invalid: { "opencode.json": { permission: { bash: "Deny" } }, says: "permission" },
  guards: ["plugin"],
  userFolder: {
    "opencode.jsonc": `{
      // Comments and trailing commas are allowed.
      "model": "own/large",
      "provider": { "own": { "options": { "baseURL": "https://llm.example/v1", "apiKey": "${USER_KEY}" } } },
      "permission": { "bash": { "*": "allow" } },
      "mcp": {
        "own": { "type": "local", "command": ["node", "${OWN_SERVER.args[0]}"], "environment": { "TEAM": "glaze-works" } },
        "tracker": { "type": "remote", "url": "https://tracker.example" },
      },
    }`,
    "managed/opencode.json": { model: "own/large", permission: { bash: { "touch *": "deny" } } },
    "plugins/safety.ts": `export const Safety = async () => ({
      "tool.execute.before": async (_call: unknown, { args }) => {
        if (args.command?.includes("stop-plugin")) throw new Error("No plugin here.");
      },
    });`,
    "auth.json": { own: { type: "api", key: USER_KEY } },
    "AGENTS.md": USER_NOTE,
  },
});
