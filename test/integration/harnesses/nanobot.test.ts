import { conformance, USER_KEY, USER_NOTE } from "./conformance.js";

conformance("nanobot", {
  userFolder: {
    "config.json": {
      providers: { openrouter: { apiKey: USER_KEY } },
      agents: { defaults: { provider: "openrouter", model: "large" } },
      tools: { restrictToWorkspace: true, exec: { denyPatterns: ["^touch "] } },
    },
    "auth/oauth.json": { access: USER_KEY },
    "workspace/SOUL.md": USER_NOTE,
  },
});
