import { conformance, USER_KEY, USER_NOTE } from "./conformance.js";

conformance("hermes", {
  userFolder: {
    "config.yaml": {
      model: { default: "large", provider: "openrouter", api_key: USER_KEY },
      approvals: { mode: "manual", deny: ["touch *"] },
    },
    ".env": `OPENROUTER_API_KEY=${USER_KEY}\n`,
    "SOUL.md": USER_NOTE,
  },
});
