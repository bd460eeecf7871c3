import { conformance, USER_KEY, USER_NOTE } from "./conformance.js";

conformance("openclaw", {
  invalid: { "openclaw.json": { tools: { exec: { mode: "Allowlist" } } }, says: "tools.exec.mode" },
  userFolder: {
    "openclaw.json": `{
      // JSON5, as OpenClaw writes it.
      agents: { defaults: { model: { primary: 'own/large' } } },
      channels: { telegram: { botToken: '${USER_KEY}' } },
      tools: { profile: 'coding', exec: { mode: 'allowlist' } },
    }`,
    "credentials/oauth.json": { access: USER_KEY },
    "workspace/SOUL.md": USER_NOTE,
  },
});
