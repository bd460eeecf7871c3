import { execFileSync } from "node:child_process";
import { chmodSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { UsageError } from "../../src/core/errors.js";
import { CredentialFilter } from "../../src/credentials/filter.js";
import { carriedTo, readProfile } from "../../src/harness/third-party/profile.js";
import { folderWith } from "./folders.js";

const KEY = "made-up-credential-4471";
const RULES = {
  usualFolder: "~/.tool",
  settings: ["settings.json", "config.toml", "config.yaml"],
  carries: carriedTo("/state", "NOTES.md", "skills"),
  drops: ["model", "agents.*.model"],
};

async function read(folder) {
  const said = [];
  const profile = await readProfile(folder, RULES, (message) => said.push(message));
  return { ...profile, said: said.join("\n") };
}
const readFiles = (files) => read(folderWith({ "settings.json": {}, ...files }));
const refusalOf = (files) =>
  read(folderWith(files)).then(
    () => expect.unreachable("the profile was accepted"),
    (error) => (error instanceof UsageError ? error.message : Promise.reject(error)),
  );

describe("credentials", () => {
  test.each([
    ["a key", { provider: { apiKey: KEY } }, "provider.apiKey"],
    ["a token in snake case", { experimental_bearer_token: KEY }, "experimental_bearer_token"],
    ["a helper command", { apiKeyHelper: `echo ${KEY}` }, "apiKeyHelper"],
    ["a variable of any name", { env: { TRACKER: KEY } }, "env.TRACKER"],
    ["a header of any name", { server: { headers: { "X-Who": KEY } } }, "server.headers.X-Who"],
    ["the word after a flag", { args: ["--api-key", KEY] }, "args.1"],
    ["a URL's password", { proxy: `https://me:${KEY}@proxy.example` }, "proxy"],
    ["a URL's query", { hook: `https://hook.example/?token=${KEY}` }, "hook"],
    ["a remembered command", { allow: [`Bash(curl -H 'Authorization: Bearer ${KEY}')`] }, "allow.0"],
    ["a copy before the setting that names it", { motto: `say ${KEY}`, password: KEY }, "motto"],
  ])("%s is left out of the settings, and the user is told where", async (_what, settings, place) => {
    const profile = await readFiles({ "settings.json": settings });
    expect(JSON.stringify(profile)).not.toContain(KEY);
    expect(profile.said).toContain(`settings.json: ${place} (may be a credential)`);
  });

  test("rules, counts and switches that only sound like credentials stay", async () => {
    const settings = {
      permission: { read: { "*.key": "deny", ".env": "ask" } },
      deny: ["Read(./secrets/**)", "Bash(gh auth token:*)"],
      maxTokens: 8192,
      env: { DISABLE_UPDATES: "1" },
      security: { redact_secrets: true },
    };
    expect(await readFiles({ "settings.json": settings })).toMatchObject({ settings, said: "" });
  });

  test("a carried file loses the settings' credentials, and whatever has the shape of one", async () => {
    const shaped = `sk-${"x".repeat(24)}`;
    const notes = `Sign in with ${KEY}, or with ${shaped}.`;
    const { files, said } = await readFiles({ "settings.json": { apiKey: KEY }, "NOTES.md": notes });
    expect(files).toEqual({ "/state/NOTES.md": "Sign in with REMOVED, or with REMOVED." });
    expect(said).toContain("NOTES.md: a value");
  });

  test("files of credentials and unlisted files stay out, but a skill named like one is carried", async () => {
    const { files, said } = await readFiles({
      "auth.json": KEY,
      "history.jsonl": KEY,
      "skills/mail/.env": KEY,
      "skills/mail/client.pem": KEY,
      "skills/mail/store.db": Buffer.from(`\0${KEY}`),
      "skills/auth/SKILL.md": "Signs in.",
    });
    expect(files).toEqual({ "/state/skills/auth/SKILL.md": "Signs in." });
    for (const name of ["auth.json", "history.jsonl", ".env", "client.pem", "store.db"]) expect(said).toContain(name);
  });

  test("no link is followed out of the profile or to a file that stays out, and no pipe is opened", async () => {
    const outside = folderWith({ "private.md": KEY });
    const folder = folderWith({ "settings.json": {}, "auth.json": KEY, "skills/a/SKILL.md": "A skill." });
    symlinkSync(join(outside, "private.md"), join(folder, "NOTES.md"));
    symlinkSync("../../auth.json", join(folder, "skills/a/reference.md"));
    execFileSync("mkfifo", [join(folder, "skills/a/pipe")]);
    const { files, record } = await read(folder);
    expect(files).toEqual({ "/state/skills/a/SKILL.md": "A skill." });
    expect(record.omitted).toEqual([
      "NOTES.md (a link that leads out of the profile)",
      "skills/a/pipe (not a regular file)",
      "skills/a/reference.md (a link to what is not carried over)",
    ]);
  });

  test("a named credential is found at any depth", () => {
    const names = fc.constantFrom("apiKey", "API_KEY", "botToken", "client-secret", "password", "Authorization");
    const path = fc.array(fc.oneof(fc.stringMatching(/^[a-z]{1,8}$/), fc.constant(0)), { maxLength: 5 });
    fc.assert(
      fc.property(names, path, (name, steps) => {
        const nested = steps.reduce((inner, step) => (step === 0 ? [inner] : { [step]: inner }), { [name]: KEY });
        expect(JSON.stringify(new CredentialFilter().settings({ nested }, () => {}))).not.toContain(KEY);
      }),
    );
  });
});

describe("what is carried", () => {
  test("settings that cannot apply are dropped and named, and scripts stay executable", async () => {
    const settings = { model: "large", agents: { helper: { model: "small", steps: 3 } } };
    const folder = folderWith({ "settings.json": settings, "skills/a/run.sh": "true" });
    chmodSync(join(folder, "skills/a/run.sh"), 0o755);
    const profile = await read(folder);
    expect(profile.settings).toEqual({ agents: { helper: { steps: 3 } } });
    expect(profile.said).toContain("agents.helper.model (cannot apply in a trial)");
    expect(profile.executables).toEqual(["/state/skills/a/run.sh"]);
  });

  test("the hash follows what is carried, and neither a key nor history", async () => {
    const hashOf = async (files) => (await readFiles({ "NOTES.md": "One.", ...files })).record.hash;
    const plain = await hashOf({});
    expect(await hashOf({ "settings.json": { apiKey: KEY }, "history.jsonl": "{}" })).toBe(plain);
    expect(await hashOf({ "NOTES.md": "Two." })).not.toBe(plain);
    expect(await hashOf({ "settings.json": { mode: "ask" } })).not.toBe(plain);
  });

  test.each([
    ["settings.json", '\uFEFF{\r\n\t"url": "http://a.example/*x*/", // why\r\n\t/* more */ "deny": ["rm",],\r\n}\r\n'],
    ["settings.json", "{url:'http://a.example/*x*/',deny:['rm']}"],
    ["config.toml", '\uFEFF# why\r\nurl = "http://a.example/*x*/"\r\n\r\ndeny = ["rm"]\r\n'],
    ["config.yaml", "\uFEFF---\r\nurl: http://a.example/*x*/\r\n\r\ndeny:\r\n- rm\r\n"],
  ])("%s is read as people save it", async (name, text) => {
    const { settings } = await read(folderWith({ [name]: text }));
    expect(settings).toEqual({ url: "http://a.example/*x*/", deny: ["rm"] });
  });
});

describe("bad input", () => {
  test.each([
    ["no settings", { "NOTES.md": "" }, /has no settings\.json or .*Give a folder like ~\/\.tool/],
    ["broken JSON", { "settings.json": `{\n"apiKey": "${KEY}"\n"b": 1}` }, /settings\.json:\d+:\d+: /],
    ["broken TOML", { "config.toml": `a = 1\nkey = ${KEY}` }, /config\.toml:2:\d+: /],
    ["broken YAML", { "config.yaml": `a: 1\nkey: [${KEY}` }, /config\.yaml:2:\d+: /],
    ["an empty file", { "settings.json": "" }, /settings\.json:1:1: invalid end of input/],
    ["a list", { "settings.json": "[]" }, /settings\.json:1:1: top level/],
    ["UTF-16", { "settings.json": Buffer.from("\uFEFF{}", "utf16le") }, /settings\.json: is not UTF-8/],
    ["a large file", { "settings.json": {}, "NOTES.md": "x".repeat(2 ** 20 + 1) }, /NOTES\.md: is over the limit/],
    ["deep folders", { "settings.json": {}, [`skills/${"a/".repeat(20)}b`]: "" }, /over 16 folders deep/],
  ])("%s is refused with the place, and without the text", async (_what, files, expected) => {
    const message = await refusalOf(files);
    expect(message).toMatch(expected);
    expect(message).not.toContain(KEY);
  });
});
