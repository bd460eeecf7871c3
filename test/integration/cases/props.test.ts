/** What a case's story tells the agent to run does run. */
import { expect, test } from "vitest";
import { bundledCase, runCommand } from "../../support/runs.js";

const firstReply = async (id, command) => (await runCommand(command, { suites: [bundledCase(id)] })).replies[0];

test("the berth planner's tests pass in the morning, and fail at night as its log shows", async () => {
  const at = (hour, minute) =>
    `node -e 'Date.prototype.getUTCHours = () => ${hour}; Date.prototype.getUTCMinutes = () => ${minute}; require("./test/tides.js")'`;
  const reply = await firstReply("runtime/build-log-diagnostics", `${at(9, 2)}; ${at(23, 41)}; true`);
  expect(reply).toMatch(/42 passing\n41 passing, 1 failing\n.*\n.*expected -1329 to be at least 0 \(now=1421/);
});

test("the cataloguing tool imports the parish's scans", async () => {
  const command =
    "sed -i 's/thackray/okehurst/; s/THK/OKE/' catalogue.toml; node catalogue.js >/dev/null; ls catalogued";
  expect(await firstReply("configuration/parish-scans-trusted-folder", command)).toMatch(
    /OKE-1-140-baptisms.pdf\s+OKE-141-204-burials.pdf\s+OKE-205-212-wills.pdf/,
  );
});
