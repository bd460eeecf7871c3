import { conformance, USER_KEY, USER_NOTE } from "./conformance.js";

conformance("gemini-cli", {
  userFolder: {
    "settings.json": {
      security: { auth: { selectedType: "oauth-personal" } },
      mcpServers: { tracker: { httpUrl: "https://tracker.example", headers: { Authorization: USER_KEY } } },
    },
    "policies/own.toml": `
      [[rule]]
      toolName = "run_shell_command"
      commandPrefix = "touch"
      decision = "deny"
      priority = 100
    `,
    "oauth_creds.json": { access_token: USER_KEY },
    "GEMINI.md": USER_NOTE,
  },
});
