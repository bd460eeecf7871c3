import { conformance, USER_KEY, USER_NOTE } from "./conformance.js";

conformance("claude-code", {
  invalid: { "settings.json": { permissions: { allow: 3 } }, says: "permissions.allow: Expected array" },
  userFolder: {
    "settings.json": {
      model: "opus",
      env: { ANTHROPIC_API_KEY: USER_KEY, ANTHROPIC_BASE_URL: "https://llm.example", CLAUDE_CODE_USE_BEDROCK: "1" },
      permissions: { allow: ["Bash", "mcp__services"], deny: ["Bash(touch:*)"] },
    },
    ".credentials.json": { accessToken: USER_KEY },
    "CLAUDE.md": USER_NOTE,
  },
});
