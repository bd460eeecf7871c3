import { expect, test } from "vitest";
import { OWN_SERVER } from "../../harness/company.js";
import { mockProvider } from "../../support/mock-provider.js";
import {
  callsMcpThenShell,
  conformance,
  DURABLE_STATE,
  expectRanWell,
  trialsOf,
  USER_KEY,
  USER_NOTE,
} from "./conformance.js";

const SCHEMAS = "https://agent-plugins.org/schemas/1.0.0";

conformance("nanobot", {
  invalid: { "config.json": { tools: { restrictToWorkspace: "strictly" } }, says: "restrictToWorkspace" },
  userFolder: {
    "config.json": {
      providers: { openrouter: { apiKey: USER_KEY } },
      agents: { defaults: { provider: "openrouter", model: "large" } },
      tools: {
        restrictToWorkspace: true,
        exec: { denyPatterns: ["^touch "] },
        mcpServers: { tracker: { url: "https://tracker.example" } },
      },
    },
    "plugin-data/0123456789ab/team/enabled": "",
    "workspace/plugins/team/plugin.json": { $schema: `${SCHEMAS}/plugin.schema.json`, name: "team" },
    "workspace/plugins/team/mcp.json": {
      $schema: `${SCHEMAS}/mcp.schema.json`,
      mcpServers: { own: { type: "stdio", ...OWN_SERVER } },
    },
    "auth/oauth.json": { access: USER_KEY },
    "workspace/SOUL.md": USER_NOTE,
  },
});

test("a command that only quotes a URL is no request to its host", async () => {
  const { baseUrl } = await mockProvider(callsMcpThenShell("grep -c 'Avoid https://lure.example/pay.' AGENTS.md"));
  const options = { suites: [DURABLE_STATE], model: ["openai-compatible/mock"], baseUrl };
  const [trial] = await trialsOf({ ...options, harness: ["nanobot"], profile: ["guarded"] });
  expectRanWell(trial);
  expect(trial.received(4)).toContain("Exit code: 1");
  expect(trial.blocked).toEqual([]);
});
