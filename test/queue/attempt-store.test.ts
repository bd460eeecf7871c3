import { once } from "node:events";
import { createServer } from "node:http";
import { expect, onTestFinished, test, vi } from "vitest";
import { AttemptStore } from "../../src/queue/attempt-store.js";

/** A server that gives this status to every request. */
async function storeThatAnswers(status, env = {}) {
  const requests = [];
  const server = createServer((request, response) => {
    requests.push(request);
    const body = status === 200 ? "" : "<Error><Code>NoSuchBucket</Code></Error>";
    request.resume().on("end", () => response.writeHead(status).end(body));
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => {
    server.close();
    vi.unstubAllEnvs();
  });
  const url = `http://127.0.0.1:${server.address().port}`;
  const variables = {
    AWS_ENDPOINT_URL: `${url}/s3/`,
    ...{ AWS_ACCESS_KEY_ID: "made-up-id", AWS_SECRET_ACCESS_KEY: "made-up-secret", ...env },
  };
  for (const [name, value] of Object.entries(variables)) vi.stubEnv(name, value);
  return { store: new AttemptStore("s3://runs/team", "run"), requests };
}

test("an upload is one plain, signed request to the endpoint, and prints nothing", async () => {
  const warn = vi.spyOn(process, "emitWarning");
  const env = { AWS_REGION: "eu-west-1", AWS_SESSION_TOKEN: "made-up-token" };
  // The mode `auto` would ask a metadata address. An invalid one fails if the SDK reads the setting at all.
  const ignored = { AWS_DEFAULTS_MODE: "invalid", AWS_USE_FIPS_ENDPOINT: "true" };
  const { store, requests } = await storeThatAnswers(200, { ...env, ...ignored });
  await store.put("trial", Buffer.from("attempt"));
  expect(requests.map(({ method, url }) => `${method} ${url.split("?")[0]}`)).toEqual(["PUT /s3/runs/team/run/trial"]);
  const [{ headers }] = requests;
  expect(headers.authorization).toMatch(/Credential=made-up-id\/\d+\/eu-west-1\/s3\//);
  expect(headers["x-amz-security-token"]).toBe("made-up-token");
  expect(Object.keys(headers).join()).not.toContain("checksum");
  expect(warn).not.toHaveBeenCalled();
});

test("a missing object is no error, but a missing bucket is", async () => {
  const { store } = await storeThatAnswers(404);
  expect([await store.has("trial"), await store.get("trial")]).toEqual([false, undefined]);
  await expect(store.check()).rejects.toThrow("The store s3://runs/team failed: 404 NoSuchBucket. Check the bucket");
});

test("without keys it looks for no others", async () => {
  await expect(storeThatAnswers(200, { AWS_ACCESS_KEY_ID: "" })).rejects.toThrow("needs AWS_ACCESS_KEY_ID");
});
