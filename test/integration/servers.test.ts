import { join } from "node:path";
import { expect, test } from "vitest";
import { packageRoot } from "../../src/core/package-root.js";
import { validate } from "../../src/index.js";

test("a case on a published MCP server proves itself", async () => {
  const suites = [join(packageRoot, "test/fixtures/servers/memory.yaml")];
  expect(await validate({ suites })).toMatchObject({ runs: 5, failures: [] });
});
