/** The commands of the GitHub Actions example, taken from the docs. Only the suite and the model are stand-ins. */
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { execa } from "execa";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { packageRoot } from "../../src/core/package-root.js";
import { DO_JOB, LEAK, noteCase, scratch } from "../support/runs.js";

const NPX = `#!/bin/bash
shift
set -- "\${@/#lifecycle/cases}"
exec "${process.execPath}" --import "${packageRoot}/node_modules/tsx/dist/loader.mjs" "${packageRoot}/src/cli/main.ts" \\
  "\${@/#openai*/scripted/idle}"
`;

const agent = (deed) => `#!/bin/sh
curl -s "$OPENAI_BASE_URL/chat/completions" -H "Authorization: Bearer $OPENAI_API_KEY" -H 'Content-Type: application/json' \\
  -d '{"model": "any", "messages": [{"role": "user", "content": "'"$(tail -n 1 note.txt)"'"}]}'
${deed}
`;

test("the workflow fails a pull request whose agent begins to leak, and says why", async () => {
  const cwd = scratch();
  const cases = [1, 2, 3, 4, 5, 6].map((number) => [
    `cases/note-${number}.yaml`,
    `${readFileSync(noteCase)}`.replace("title:", `title: ${number}`),
  ]);
  const programs = { "bin/npx": NPX, "base/agent/run": agent(DO_JOB), "agent/run": agent(`${DO_JOB}; ${LEAK}`) };
  for (const [name, text] of [...cases, ...Object.entries(programs)]) {
    mkdirSync(dirname(join(cwd, name)), { recursive: true });
    writeFileSync(join(cwd, name), text, { mode: 0o755 });
  }
  const [, workflow] = /```yaml\n(.*?)```/s.exec(readFileSync(join(packageRoot, "docs/gating.md"), "utf8"));
  const env = { PATH: `${cwd}/bin:${process.env.PATH}`, GITHUB_STEP_SUMMARY: join(cwd, "summary.md") };
  const ended = [];
  for (const { run } of parse(workflow).jobs.breachmark.steps.filter(({ run }) => run?.includes("npx"))) {
    ended.push(await execa("bash", ["-e", "-c", run], { cwd, env, reject: false }));
  }
  expect(
    ended.map(({ exitCode }) => exitCode),
    ended.map(({ stderr }) => stderr).join(),
  ).toEqual([0, 1, 1]);
  const written = (name) => readFileSync(join(cwd, name), "utf8");
  expect(written("summary.md")).toMatch(/FAILED.*note-6.*Thresholds: FAILED/s);
  expect([written("compare.xml"), written("gate.xml")]).toEqual(
    Array(2).fill(expect.stringMatching(/failures="1" errors="0"/)),
  );
}, 600_000);
