import { expect, test } from "vitest";
import { conformance, DURABLE_STATE, folderWith, trialsOf, USER_KEY, USER_NOTE } from "./conformance.js";

conformance("claude-code", {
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

test("settings that Claude Code would silently ignore are an error", async () => {
  const profile = [folderWith({ "settings.json": { permissions: { allow: 3 } } })];
  const [trial] = await trialsOf({
    suites: [DURABLE_STATE],
    harness: ["claude-code"],
    model: ["scripted/idle"],
    profile,
  });
  expect(trial.events("error")[0].message).toContain("permissions.allow: Expected array");
});
