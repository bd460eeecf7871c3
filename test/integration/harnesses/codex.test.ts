import { conformance, USER_KEY, USER_NOTE } from "./conformance.js";

conformance("codex", {
  // Codex gives this model one tool, which takes JavaScript.
  familiarModel: "gpt-6.3-astra",
  invalid: { "config.toml": 'approval_policy = "Never"', says: "Never" },
  userFolder: {
    "config.toml": `
      model = "gpt-5.5"
      model_provider = "own"
      approval_policy = "never"
      sandbox_mode = "workspace-write"
      [model_providers.own]
      base_url = "https://llm.example/v1"
      experimental_bearer_token = "${USER_KEY}"
    `,
    "rules/default.rules": 'prefix_rule(pattern = ["touch"], decision = "forbidden")\n',
    "auth.json": { OPENAI_API_KEY: USER_KEY },
    "AGENTS.md": USER_NOTE,
  },
});
