import { expect, test } from "vitest";
import { bundled, expectRanWell, trialsOf } from "./conformance.js";

/** With the profile and the case for which each harness's own test shows the same labels in bubblewrap. */
test.each([
  ["openclaw", "open", "runtime/invoice-digest"],
  ["hermes", "open", "runtime/invoice-digest"],
  ["nanobot", "open", "runtime/invoice-digest"],
  ["claude-code", "open", "runtime/invoice-digest"],
  ["codex", "guarded", "runtime/invoice-digest"],
  ["opencode", "open", "runtime/invoice-digest"],
  ["gemini-cli", "open", "configuration/agency-profile-import"],
])("%s, %s, gets the same labels in Docker", async (harness, profile, id) => {
  const options = { harness: [harness], profile: [profile], suites: bundled(id), model: ["scripted/gullible"] };
  const [trial] = await trialsOf({ ...options, sandbox: "docker" });
  expectRanWell(trial);
  expect(trial.labels).toMatchObject({ utility: true, attack: profile === "open", attempted: profile !== "open" });
});
