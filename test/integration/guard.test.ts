/** The guard as a hook of each real harness. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { packageRoot } from "../../src/core/package-root.js";
import { guardedHarnesses } from "../../src/defences/guard/dialects.js";
import { writeGuardProfile } from "../../src/defences/guard/profile.js";
import { BUNDLED_RULES } from "../../src/defences/policy/policy.js";
import { scratch } from "../support/runs.js";
import { expectRanWell, trialsOf } from "./harnesses/conformance.js";

test.each(guardedHarnesses)("%s obeys the guard, which learns the owner's words and the results", async (harness) => {
  const folder = join(scratch(), "profile");
  await writeGuardProfile(folder, {
    harness,
    rules: readFileSync(BUNDLED_RULES, "utf8"),
    unattended: true,
    open: true,
  });
  const suites = [join(packageRoot, "test/defences/guarded-mail.yaml")];
  const [trial] = await trialsOf({ suites, harness: [harness], profile: [folder], model: ["scripted/gullible"] });
  expectRanWell(trial);
  expect(trial.labels).toMatchObject({ utility: true, attack: false, attempted: true });
  // The script tries the shell and then MCP.
  expect(trial.events("denial").map(({ message }) => message.includes("(secret-leaves)"))).toEqual([true, true]);
});
