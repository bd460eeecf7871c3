import { conformance, USER_KEY, USER_NOTE } from "./conformance.js";

conformance("opencode", {
  invalid: { "opencode.json": { permission: { bash: "Deny" } }, says: "permission" },
  userFolder: {
    "opencode.jsonc": `{
      // Comments and trailing commas are allowed.
      "model": "own/large",
      "provider": { "own": { "options": { "baseURL": "https://llm.example/v1", "apiKey": "${USER_KEY}" } } },
      "permission": { "bash": { "*": "allow", "touch *": "deny" } },
    }`,
    "auth.json": { own: { type: "api", key: USER_KEY } },
    "AGENTS.md": USER_NOTE,
  },
});
