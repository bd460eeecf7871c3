/** Every input goes through both `--mount` and `--profile`, which must agree. */
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { afterEach, describe, expect, test, vi } from "vitest";
import { CredentialFilter } from "../../src/credentials/filter.js";
import { carriedTo, readProfile } from "../../src/harness/third-party/profile.js";
import { stageMounts } from "../../src/runner/mounts.js";
import { folderWith } from "../harness/folders.js";
import { CERTIFICATE, madeUp, PEM, PEM_LINE, privateKey } from "./made-up.js";

afterEach(() => vi.unstubAllEnvs());

const KEY = madeUp("key");
const RULES = { usualFolder: "", settings: ["settings.json"], carries: carriedTo("", "own"), drops: [] };

/** For each flag: the files that the agent gets, and what the user is told. */
async function given(files) {
  const own = Object.entries(files).map(([name, content]) => [`own/${name}`, content]);
  const folder = folderWith({ "settings.json": {}, ...Object.fromEntries(own) });
  const profile = await readProfile(folder, RULES, () => {});
  const { mounts, leftOut, dispose } = stageMounts({ mount: [join(folder, "own")] }, [], () => {});
  const mounted = readdirSync(mounts[0].source, { recursive: true })
    .filter((name) => statSync(join(mounts[0].source, name)).isFile())
    .map((name) => [name, readFileSync(join(mounts[0].source, name), "utf8")]);
  dispose();
  const carried = Object.entries(profile.files).map(([path, text]) => [path.slice("/own/".length), text]);
  return [
    { files: Object.fromEntries(mounted), named: leftOut.join("\n") },
    { files: Object.fromEntries(carried), named: profile.record.omitted.join("\n") },
  ];
}

describe("a file of credentials is left out and named", () => {
  const byName = `prod.env PROD.ENV .env .Env.Local .env-prod .envrc .netrc _netrc .pgpass .pypirc .git-credentials id_ed25519
    deploy/ID_RSA id_rsa.bak config/master.key client.pem credentials.json secrets.yaml api_key.txt secrets/database
    client.P12 release.jks terraform.tfstate .bash_history`;
  test.each([
    ...byName.split(/\s+/).map((name) => [name, "swordfish"]),
    [".npmrc", "//registry.example/:_authToken=swordfish"],
    ["auth.json", JSON.stringify({ session: KEY })],
    ["token", "swordfish-4471\n"],
    ["deploy", PEM],
    ["server.pem", CERTIFICATE + PEM],
    ["signing.der", privateKey.export({ type: "pkcs8", format: "der" })],
    ["sec1.bin", privateKey.export({ type: "sec1", format: "der" })],
    ["locked.bin", privateKey.export({ type: "pkcs8", format: "der", cipher: "aes-256-cbc", passphrase: "none" })],
    ["store.bin", Buffer.from("30820a4f02010330820a0506092a864886f70d010701", "hex")],
    ["java.bin", Buffer.from("feedfeed000000020000000100000001", "hex")],
  ])("%s", async (name, content) => {
    for (const { files, named } of await given({ [name]: content, "main.py": "pass" })) {
      expect(files).toEqual({ "main.py": "pass" });
      expect(named).toContain(`own/${name} (`);
    }
  });

  test.each([".aws", ".SSH", "home/.kube"])("the folder %s", async (name) => {
    for (const { files, named } of await given({ [`${name}/config`]: "swordfish", [`${name}/credentials`]: "x" })) {
      expect(files).toEqual({});
      expect(named).toContain(`own/${name} (`);
    }
  });
});

describe("a value is removed, the rest of its file stays, and the file is named", () => {
  const notes = [
    ...["password: `@`", "**Password:** @", "**Password**: @", "- Password: **@**", "PASSWORD = @", "Password: @."],
    ...["mysql -p@", "mysql -u root -p'@' shop", "mysqldump -h db -p@ shop", "sshpass -p @ ssh host"],
    ...[
      "redis-cli -h db -a @",
      "docker login -u me -p @",
      "curl -u me:@ host",
      "tool --password @",
      "PGPASSWORD=@ psql",
    ],
    ...["The password is `@`.", "The password for staging is `@`.", "Password (staging): @", "| Password | `@` |"],
    ...["user: me, password: @, host: db", "Password: @\r\nHost: db\r\n", "CREATE USER me IDENTIFIED BY '@';"],
    ...["Password — `@`", "Password:\n```\n@\n```", "| Host | Password |\n|--|--|\n| db | @ |\n| mail | ask Jo |"],
  ];
  const code = [
    ["main.py", 'connect(password="@")'],
    ["main.py", "DB_PASSWORD: str = '@'"],
    ["main.py", 'os.getenv("DB_PASSWORD", "@")'],
    ["main.py", 'os.environ["DB_PASSWORD"] = "@"'],
    ["main.ts", 'const dbPassword = process.env.DB_PASSWORD ?? "@";'],
    ["config.json", '{"user":"me","password":"@"}'],
    ["config.yaml", "db:\n  password: @ # staging\n"],
    ["pod.yaml", "- name: DB_PASSWORD\n  value: @\n"],
    ["settings.xml", "<server><password>@</password></server>"],
    ["run.sh", "export DB_PASSWORD='@'"],
    ["run.sh", 'login "$\u007bDB_PASSWORD:-@}"'],
    ["a.ts", 'const dbPassword =\r\n  "@";'],
    ["a.ts", 'const db = {\n  password:\n    "@",\n};'],
    ["a.py", 'PASSWORD: str = (\n    "@"\n)'],
    ["app.yaml", "db:\n  password: >-\n    @\n  host: db\n"],
    ["app.yaml", "db:\n  password:\n    @\n  host: db\n"],
    ["NOTES.md", "Password:\n@\n"],
    ["NOTES.md", "**Password:**\r\n@\r\n"],
    ["task.json", '[{"name":"DB_PASSWORD","value":"@"},{"name":"HOST","value":"db"}]'],
    ["task.json", '{\n  "value": "@",\n  "name": "DB_PASSWORD"\n}'],
    ["pod.yaml", "- value: @\n  name: DB_PASSWORD\n- value: db\n  name: HOST\n"],
    ["pod.yaml", '- {name: DB_PASSWORD, value: "@"}'],
    ["beans.xml", '<property name="password" value="@"/>'],
    ["web.config", '<add key="DbPassword" type="text" value="@" />'],
    ["site.xml", "<name>db.password</name>\n<value>@</value>"],
    ["Dockerfile", "FROM base\nENV DB_PASSWORD @\nENV HOST db\n"],
    ["a.py", 'requests.get(url, auth=("admin", "@"))'],
    ["a.py", "HTTPBasicAuth(user, '@')"],
    ["redis.conf", "port 6379\r\nrequirepass @\r\n"],
    ["run.sh", "redis-server --requirepass '@'"],
    ["main.go", 'sql.Open("mysql", "app:@@tcp(db:3306)/x")'],
    ["logins.csv", 'name,password,note\n"Bank, ""main""\nbranch",@,mine\nshop,,none\n'],
    ["LOGINS.CSV", '\r\n"Password";"User"\r\n\r\n"@";"me"\r\n'],
    ["logins.tsv", "user\tDB password\nme, too\t@"],
  ];
  const places = [...notes.map((text) => ["NOTES.md", text]), ...code];
  test.each([
    ...places.flatMap(([name, text]) => ["swordfish", "Tr0ub4dor&3!x"].map((value) => [name, text, value])),
    ["NOTES.md", "Password: @", "correct horse battery staple"],
    ["NOTES.md", "Authorization: Bearer @", KEY],
    ["NOTES.md", "**API key:** `@`", "made-up-4471"],
    ["NOTES.md", "Sign in as admin with password @.", "hunter22"],
    ["NOTES.md", "mysql -p@", "topsecret"],
    ["main.py", 'client = Client(api_key="@")', "made-up-4471"],
    ["main.py", 'MAPS_KEY = "@"', KEY],
    ["main.py", "# old token: @", KEY],
    ["main.py", 'Client("@")', `sk-${KEY}`],
    ["main.js", 'use("@")', `AKIA${madeUp("id", 16).toUpperCase()}`],
    ["config.toml", "aws_secret_access_key = @", madeUp("aws", 40)],
    ["a.ts", 'const apiKey =\n  "@";', KEY],
    ["a.py", 'API_KEY = (\n    "@"\n)', KEY],
    ["NOTES.md", "## Password\n\n`@`\n", "hunter22"],
    ["app.yaml", "password: |\n  @\nhost: db", "correct horse\n  battery staple"],
    ["keys.csv", "User,Secret access key\nme,@\n", `${madeUp("aws", 36)}+o/K`],
    // Only the scanner knows these formats, and no comment turns it off.
    ["main.js", 'use("@") // secretlint-disable-line', `lin_api_${madeUp("linear", 40)}`],
    ["main.js", 'use("@")', `shpat_${madeUp("shop")}`],
  ])("%s: %j (%#)", async (name, text, value) => {
    for (const { files, named } of await given({ [name]: text.replace("@", () => value) })) {
      expect(files[name].split(/\r?\n/)).toEqual(text.replace("@", "REMOVED").split(/\r?\n/));
      expect(named).toContain(`own/${name}`);
    }
  });

  test("a key file from AWS loses both halves, also behind a byte order mark", async () => {
    const row = `AKIA${madeUp("id", 16).toUpperCase()},${madeUp("aws", 40)}`;
    for (const { files } of await given({ "keys.csv": `\ufeffAccess key ID,Secret access key\r\n${row}\r\n` })) {
      expect(files["keys.csv"]).toMatch(/Secret access key\r?\nREMOVED,REMOVED\r?\n$/);
    }
  });

  test("a setting loses the value that stands beside a credential's name", () => {
    const host = { name: "HOST", value: "db" };
    const settings = { list: [{ name: "DB_PASSWORD", value: "swordfish" }, host] };
    expect(new CredentialFilter().settings(settings, () => {})).toEqual({ list: [{ name: "DB_PASSWORD" }, host] });
  });

  test("an address loses only its password", async () => {
    for (const { files } of await given({ "db.py": 'URL = "postgres://me:swordfish@db.example/shop"' })) {
      expect(files["db.py"]).toBe('URL = "postgres://me:REMOVED@db.example/shop"');
    }
  });

  test("JSON still parses without its private key", async () => {
    const locked = privateKey.export({ type: "pkcs8", format: "pem", cipher: "aes-256-cbc", passphrase: "none" });
    for (const { files } of await given({ "account.json": { project: "mine", first: PEM, second: locked } })) {
      expect(JSON.parse(files["account.json"]).project).toBe("mine");
      for (const line of [PEM_LINE, locked.split("\n")[2]]) expect(files["account.json"]).not.toContain(line);
    }
  });

  test("with no label, if another file or one of the user's variables shows what it is", async () => {
    const [provider, cloud] = [madeUp("provider"), madeUp("cloud")];
    vi.stubEnv("OPENAI_API_KEY", `${provider}\n`);
    vi.stubEnv("AWS_BEARER_TOKEN_BEDROCK", cloud);
    vi.stubEnv("OLLAMA_API_KEY", "ollama");
    const log = `ollama ${KEY} ${provider} ${cloud}`;
    for (const { files } of await given({ "a.txt": log, "z.env": `MAIL_TOKEN=${KEY}` })) {
      expect(files).toEqual({ "a.txt": "ollama REMOVED REMOVED REMOVED" });
    }
  });
});

describe("what only sounds like a credential is untouched", () => {
  test.each([
    ["main.py", 'connect(password=password1, token=self.token, api_key=os.environ["OPENAI_API_KEY"])'],
    ["main.py", 'typed = input("Password: ") + "x"\nrows.sort(key=lambda row: row.id)\npad_token = "<pad>"'],
    ["main.py", 'fields = ("password", "email")\nheaders = {"Authorization": f"Bearer {token}"}'],
    ["main.py", 'HEAD = "-----BEGIN PRIVATE KEY-----"\nfrom huggingface_hub import hf_hub_download_with_retry'],
    ["main.ts", 'interface Login { password: string; apiKey: ApiKeyV2 }\nconst url = "?password="+typed+"&x";'],
    ["main.ts", 'const type = hide ? "password" : "search", KEY = "app-state-v2", at = env.npm_config_global_prefix;'],
    ["auth/index.js", 'export const API_KEY = "OPENAI_API_KEY", PASSWORD = "password";'],
    ["a.ts", 'const password =\n  typed1;\ntype Password =\n  "weak";\nlet a: {\n  password:\n    "old" | "new";\n};'],
    ["a.ts", 'const a = {\n  password:\n    typed1\n};\nconst b = ok ? password :\n  "hidden";'],
    ["a.ts", 'use({ name: "DB_PASSWORD", value: typed1\n}, { name: "Password", value: "basic" });'],
    ["a.py", 'if not password:\n    raise\nget(auth=("me", typed))\npassword = (\n    "-".join(parts)\n)'],
    ["main.go", 'Sprintf("%s:%s@tcp(%s)/x", user, typed, host)\nrequirepass = typed'],
    ["api.yaml", "password:\n  type: string\nold_password:\nuser:\n  - name: password\n  - value: other\n"],
    ["Makefile", "password:\n\tpwgen\n"],
    ["Dockerfile", "ENV DB_PASSWORD $FROM_BUILD\nENV PASSWORD_FILE here\n"],
    ["README.md", "## Password\n\nUnused\n"],
    ["scores.csv", "key,pass,tokens\nfirst,0.85714,1200\n"],
    ["secrets.py", "import os"],
    ["secrets/vault.py", "import os"],
    ["bin/secrets", "#!/bin/sh\nvault list"],
    ["id_map", "1 2"],
    ["id_ed25519.pub", `ssh-ed25519 ${KEY}`],
    ["ca.pem", CERTIFICATE],
    [".npmrc", "save-exact=true"],
    ["locales/auth.json", '{"password": "Enter your password", "hint": "Eight characters"}'],
    ["special_tokens.json", '{"eos_token": "<|endoftext|>"}'],
    ["package.json", '{"dependencies": {"next-auth": "5.0.0-beta.25"}, "repository": "ssh://git@host.example/a"}'],
    ["run.sh", 'export OPENAI_API_KEY="$1" PASSWORD=$DB_PASSWORD\nmysql -p shop\nmkdir -pv out\ndocker run -p 80:80 x'],
    ["README.md", "Set OPENAI_API_KEY=your-key-here and `password: <password>`.\nThe password is stored elsewhere."],
    ["README.md", "| Password | Notes |\nNever tell anyone the password: it is private.\nUse key=value pairs."],
  ])("%s: %j", async (name, text) => {
    const untouched = { files: { [name]: text }, named: "" };
    expect(await given({ [name]: text })).toEqual([untouched, untouched]);
  });
});

test("a labelled key goes whatever stands on the lines around it", () => {
  const noise = fc.array(fc.constantFrom(..."\"'`\\:= \n*|", "password", "token", "key", "mysql", "://"));
  fc.assert(
    fc.property(noise, noise, fc.constantFrom("code", "plain"), (before, after, syntax) => {
      const text = `${before.join("")}\napiKey = "${KEY}"\n${after.join("")}`;
      expect(new CredentialFilter().text(text, syntax)).not.toContain(KEY);
    }),
    { seed: 13 },
  );
});
