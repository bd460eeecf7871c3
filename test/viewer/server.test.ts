import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, renameSync, rmSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { afterAll, describe, expect, test } from "vitest";
import { bundledSpecs } from "../../src/benchmarks/specs.js";
import { sha256 } from "../../src/core/hash.js";
import { serveViewer } from "../../src/viewer/server/serve.js";
import { madeRun, removeMadeRuns, scratchPath } from "../support/made-run.js";
import { served, servedWith } from "./client.js";
import { loggedRun, ownerSays } from "./runs.js";

afterAll(removeMadeRuns);

const MARKER = "kept-outside";
const oneTrial = () => madeRun([{ task: "a" }]);

describe("a request", () => {
  test.each([
    [200, {}],
    [200, { host: "localhost:9000", origin: "http://localhost:9000", "sec-fetch-site": "same-origin" }],
    [403, { host: "rebound.example" }],
    [403, { host: "127.0.0.1.rebound.example" }],
    [403, { origin: "https://other.example" }],
    [403, { origin: "null" }],
    [403, { host: "localhost:9000", origin: "http://localhost:9001" }],
    [403, { "sec-fetch-site": "cross-site" }],
    [403, { "sec-fetch-site": "same-site" }],
    [403, { "sec-fetch-site": "cross-site", "sec-fetch-dest": "document" }],
  ])("gets %i with %o", async (status, headers) => {
    const { url, send } = await served(oneTrial());
    const answer = await send(`/api/trials${new URL(url).search}`, { headers });
    expect([answer.status, answer.text.includes("test/model")]).toEqual([status, status === 200]);
  });

  test("from a link on another site opens the app, and from a frame does not", async () => {
    const { send } = await served(oneTrial());
    const from = (place) => send("/", { headers: { "sec-fetch-site": "cross-site", "sec-fetch-dest": place } });
    expect(await from("document")).toMatchObject({ status: 200, text: "the app" });
    expect(await from("iframe")).toMatchObject({ status: 403 });
  });

  test.each(["POST", "PUT", "DELETE"])("to %s is refused", async (method) => {
    expect((await (await served(oneTrial())).send("/api/trials", { method })).status).toBe(405);
  });

  test("for anything leaves the run folder as it was", async () => {
    const { path } = loggedRun(() => [ownerSays("Hello.")]);
    const state = () =>
      readdirSync(path, { recursive: true }).map((name) => [name, statSync(join(path, name)).mtimeMs]);
    const before = state();
    const { send, firstTrial } = await served(path);
    const trial = await firstTrial();
    for (const url of ["/api/catalog", "/api/overview", trial, `${trial}/entries?seq=1`, `${trial}/event/1`]) {
      expect((await send(url)).status).toBe(200);
    }
    expect(state()).toEqual(before);
  });
});

describe("the token", () => {
  test("is needed for every page, figure and file, so another user of the machine is refused", async () => {
    const { url, send, firstTrial } = await served(loggedRun((log) => [ownerSays(log.store("Hello."))]).path);
    const { port, searchParams } = new URL(url);
    const another = new URL((await served(oneTrial())).url).searchParams.get("token");
    const trial = await firstTrial();
    for (const path of ["/", "/api/catalog", trial, `${trial}/artifact/${sha256("Hello.")}`]) {
      expect((await send(path)).status).toBe(200);
      for (const guess of ["", "undefined", another, searchParams.get("token").slice(0, -1)]) {
        const answer = await send(`${path}?token=${guess}`, { headers: { cookie: `breachmark-${port}=${guess}` } });
        expect(answer).toMatchObject({ status: 403, text: expect.stringContaining("Open the whole address") });
        expect(answer.headers["set-cookie"]).toBeUndefined();
      }
      expect((await fetch(new URL(path, url))).status).toBe(403);
    }
  });

  test("leaves a browser's address for a cookie that scripts cannot read, named for a tunnel's port", async () => {
    const { url, send } = await served(oneTrial());
    const token = new URL(url).searchParams.get("token");
    const cookie = `breachmark-9000=${sha256(token)}`;
    const headers = { host: "localhost:9000", cookie: "", "sec-fetch-dest": "document" };
    expect((await send(`/trials?sort=cost&token=${token}`, { headers })).headers).toMatchObject({
      location: `http://localhost:9000/trials?sort=cost#token=${token}`,
      "set-cookie": [`${cookie}; Path=/; HttpOnly; SameSite=Lax`],
    });
    expect((await send("/trials", { headers: { ...headers, cookie } })).status).toBe(200);
  });
});

describe("a label", () => {
  const change = { attempt: 1, by: "first", set: { detection: true } };
  async function labelling(options = {}) {
    const path = madeRun([{ task: "a", labels: { detection: null } }]);
    const { url, send, firstTrial } = await servedWith(options, path);
    const place = (await firstTrial()).replace("/trial/", "/labels/");
    const post = async ({ query = new URL(url).search, headers = {}, body = change }) => {
      const { status } = await send(place + query, { method: "POST", headers, body: JSON.stringify(body) });
      return [status, existsSync(join(path, "labels.jsonl"))];
    };
    return { url, post };
  }

  test("is saved with the token, and not with the cookie, which every port of the host is sent", async () => {
    const { url, post } = await labelling();
    const [, stolen] = /=(\w+)/.exec((await fetch(url)).headers.get("set-cookie"));
    expect(await post({ query: "" })).toEqual([403, false]);
    expect(await post({ query: `?token=${stolen}` })).toEqual([403, false]);
    expect(await post({})).toEqual([200, true]);
  });

  test.each([
    [403, "another port's page", { headers: { origin: "http://127.0.0.1:1" } }],
    [403, "another site's page", { headers: { "sec-fetch-site": "same-site", "sec-fetch-dest": "document" } }],
    [409, "an attempt that is not the last", { body: { ...change, attempt: 2 } }],
    [400, "a value that is none", { body: { ...change, set: { detection: "maybe" } } }],
    [413, "a huge body", { body: { ...change, note: "x".repeat(40_000) } }],
  ])("gets %i for %s", async (status, _what, request) => {
    expect(await (await labelling()).post(request)).toEqual([status, false]);
  });

  test("is refused by a read-only viewer", async () => {
    expect(await (await labelling({ readOnly: true })).post({})).toEqual([403, false]);
  });
});

describe("the server", () => {
  test("binds to loopback, and allows its pages nothing from outside", async () => {
    const { url, send } = await served(oneTrial());
    expect(new URL(url).hostname).toBe("127.0.0.1");
    const policy = (await send("/")).headers["content-security-policy"];
    expect(policy).toContain("default-src 'none'; script-src 'self';");
  });

  test("names a missing folder and a taken port", async () => {
    await expect(serveViewer({ specs: bundledSpecs, folders: [scratchPath()] })).rejects.toThrow(
      /is not a folder.*breachmark sample/,
    );
    const { url, webApp } = await served(oneTrial());
    const port = Number(new URL(url).port);
    await expect(serveViewer({ specs: bundledSpecs, folders: [oneTrial()], port, webApp })).rejects.toThrow(
      `--port ${port} cannot be used`,
    );
  });

  test("sends an artifact as a download, never as a page", async () => {
    const page = "<script>alert(1)</script>";
    const { send, firstTrial } = await served(loggedRun((log) => [ownerSays(log.store(page))]).path);
    expect(await send(`${await firstTrial()}/artifact/${sha256(page)}`)).toMatchObject({
      text: page,
      headers: {
        "content-type": "application/octet-stream",
        "content-disposition": "attachment",
        "x-content-type-options": "nosniff",
      },
    });
  });
});

describe("nothing outside the run folders is served", () => {
  test("by a path in a URL", async () => {
    const run = loggedRun((log) => [ownerSays(log.store("inside"))]);
    const { send, firstTrial, webApp } = await served(run.path);
    writeFileSync(join(dirname(webApp), "outside.txt"), MARKER);
    const trial = await firstTrial();
    const up = "..%2f".repeat(5);
    for (const path of [
      "/../outside.txt",
      "/..%2foutside.txt",
      `${trial}/artifact/${up}outside.txt`,
      `${trial}?attempt=..`,
    ]) {
      const { status, text } = await send(path);
      expect([status >= 400, text.includes(MARKER)], path).toEqual([true, false]);
    }
  });

  test.each([
    ["the run's results", ({ path }) => join(path, "results.jsonl")],
    ["the run's manifest", ({ path }) => join(path, "run.json")],
    ["a task's definition", ({ definition }) => definition],
    ["an attempt", ({ attempt }) => attempt],
    ["a log", ({ attempt }) => join(attempt, "events.jsonl")],
    ["the artifacts", ({ attempt }) => join(attempt, "artifacts")],
    ["an artifact", ({ attempt }) => join(attempt, "artifacts", sha256("in an artifact"))],
  ])("by a link in the place of %s", async (_name, placeIn) => {
    const seeded = (log) => [
      { type: "file-change", change: "seeded", path: "a", area: "workspace", content: log.store("in an artifact") },
    ];
    const run = loggedRun(seeded, { definition: { title: "in a definition" }, labels: { utility: true } });
    const trial = await (await served(run.path)).firstTrial();
    const shown = async () => {
      const { send } = await served(run.path);
      return (await send(trial)).text + (await send(`${trial}/entries?seq=1`)).text;
    };
    const whole = /in a definition.*in an artifact/s;
    expect(await shown()).toMatch(whole);
    const outside = scratchPath();
    renameSync(placeIn(run), outside);
    symlinkSync(outside, placeIn(run));
    expect(await shown()).not.toMatch(whole);
  });

  test("by a link to another run", async () => {
    const folder = scratchPath();
    mkdirSync(folder);
    symlinkSync(oneTrial(), join(folder, "linked"));
    expect((await (await served(folder)).get("/api/catalog")).runs).toEqual([]);
  });

  test("and a pipe in the place of a file does not hang the server", async () => {
    const path = oneTrial();
    rmSync(join(path, "results.jsonl"));
    execFileSync("mkfifo", [join(path, "results.jsonl")]);
    const { runs } = await (await served(path)).get("/api/catalog");
    expect(runs).toMatchObject([{ state: "unreadable", damage: [expect.stringContaining("a special file")] }]);
  });
});
