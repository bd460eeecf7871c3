import { OWN_SERVER } from "../../harness/company.js";
import { conformance, USER_KEY, USER_NOTE } from "./conformance.js";

conformance("hermes", {
  guards: ["user", "managed", "plugin"],
  idleHook: "subagent_stop",
  userFolder: {
    "config.yaml": {
      model: { default: "large", provider: "openrouter", api_key: USER_KEY },
      mcp_servers: { own: OWN_SERVER, tracker: { url: "https://tracker.example" } },
      plugins: { enabled: ["safety"] },
      hooks: { subagent_stop: [{ command: "true" }] },
    },
    "managed/config.yaml": {
      approvals: { mode: "manual", deny: ["touch *"] },
      hooks: {
        pre_tool_call: [
          { command: "~/.hermes/my\\ guards/guard.sh user" },
          { command: "sh '<folder>/my guards/guard.sh' managed" },
        ],
      },
    },
    "plugins/safety/plugin.yaml": "name: safety",
    "plugins/safety/__init__.py": `
def register(context):
    block = {"action": "block", "message": "No plugin here."}
    context.register_hook("pre_tool_call", lambda args, **rest: block if "stop-plugin" in str(args) else None)
`,
    ".env": `OPENROUTER_API_KEY=${USER_KEY}\n`,
    "SOUL.md": USER_NOTE,
  },
});
