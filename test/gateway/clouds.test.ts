/** The clouds' own credential libraries, on files and servers made here. `setup.ts` closes their other sources. */
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterEach, describe, expect, test, vi } from "vitest";
import { awsFrame, isSignedBy, mockCloud } from "../support/mock-clouds.js";
import { serveOnLoopback } from "../support/mock-provider-server.js";
import { mockProxy } from "../support/mock-proxy.js";
import { scratch } from "../support/runs.js";
import { failure, gatewayWith, openTrial, wholeRecord } from "./trial.js";

const TOKEN = "made-up-token-0123";
const CLAUDE = "bedrock/us.anthropic.mock-v1:0";
afterEach(() => vi.unstubAllEnvs());

function file(content, name = "file", folder = scratch()) {
  writeFileSync(join(folder, name), content, { mode: 0o700 });
  return join(folder, name);
}

async function callWith(model, baseUrl, variables, options = {}) {
  const all = { AWS_REGION: "eu-west-1", GOOGLE_CLOUD_PROJECT: "p", ...variables };
  for (const [name, value] of Object.entries(all)) vi.stubEnv(name, value);
  const endpoints = { [model]: { baseUrl } };
  const gateway = gatewayWith({ env: process.env, endpoints, timing: { firstRetryMs: 1 }, ...options });
  const trial = await openTrial({ model }, gateway);
  const { status } = await trial.post();
  return { status, trial, halt: gateway.halted.reason };
}

describe("signing in", () => {
  const aws = { id: "MADEUPID", secret: "made-up-secret", region: "eu-west-1" };
  const profile = `[p]\naws_access_key_id=${aws.id}\naws_secret_access_key=${aws.secret}\n`;
  const hasToken = ({ headers }) => headers.authorization === `Bearer ${TOKEN}`;
  const hasSession = (request) => isSignedBy(request, aws) && request.headers["x-amz-security-token"] === TOKEN;

  async function awsRole() {
    const fields = {
      AccessKeyId: aws.id,
      SecretAccessKey: aws.secret,
      SessionToken: TOKEN,
      Expiration: "2100-01-01T00:00:00Z",
    };
    const xml = Object.entries(fields).map(([name, value]) => `<${name}>${value}</${name}>`);
    const answer = `<AssumeRoleResponse><AssumeRoleResult><Credentials>${xml.join("")}</Credentials></AssumeRoleResult></AssumeRoleResponse>`;
    return {
      AWS_PROFILE: "role",
      AWS_SHARED_CREDENTIALS_FILE: file("[p]\naws_access_key_id=OTHER\naws_secret_access_key=other\n"),
      AWS_CONFIG_FILE: file("[profile role]\nrole_arn=arn:aws:iam::000000000000:role/r\nsource_profile=p\n"),
      AWS_ENDPOINT_URL_STS: await serveOnLoopback((_incoming, outgoing) => outgoing.end(answer)),
    };
  }

  async function googleDefault() {
    const token_url = await serveOnLoopback((_incoming, outgoing) =>
      outgoing
        .setHeader("content-type", "application/json")
        .end(JSON.stringify({ access_token: TOKEN, expires_in: 3600 })),
    );
    const account = { type: "external_account", audience: "a", subject_token_type: "jwt", quota_project_id: "billed" };
    const credentials = { ...account, token_url, credential_source: { file: file("subject") } };
    return { GOOGLE_APPLICATION_CREDENTIALS: file(JSON.stringify(credentials)) };
  }

  function azureLogin() {
    const folder = scratch();
    file(`#!/bin/sh\necho '{"accessToken": "${TOKEN}", "expires_on": 4102444800}'\n`, "az", folder);
    return { AZURE_TOKEN_CREDENTIALS: "AzureCliCredential", PATH: folder };
  }

  const awsKeys = () => ({ AWS_ACCESS_KEY_ID: aws.id, AWS_SECRET_ACCESS_KEY: aws.secret, AWS_SESSION_TOKEN: TOKEN });
  const awsProfile = () => ({
    AWS_PROFILE: "p",
    AWS_SHARED_CREDENTIALS_FILE: file(`${profile}aws_session_token=${TOKEN}`),
  });
  const billsProject = (request) => hasToken(request) && request.headers["x-goog-user-project"] === "billed";

  test.each([
    ["AWS's keys", CLAUDE, awsKeys, hasSession],
    ["an AWS profile", "bedrock/maker.mock", awsProfile, hasSession],
    ["an AWS role", CLAUDE, awsRole, hasSession],
    ["Google's default credentials", "vertex/mock", googleDefault, billsProject],
    ["Google's default credentials for Claude", "vertex/claude-mock", googleDefault, billsProject],
    ["an Azure token", "azure/mock", () => ({ AZURE_OPENAI_AD_TOKEN: TOKEN }), hasToken],
    ["an Azure login", "azure/mock", azureLogin, hasToken],
  ])("works with %s, and the token reaches no record", async (_name, model, variables, admits) => {
    const behave = (_request, number) => (number === 1 ? failure(500, `Failed for ${TOKEN}.`) : { text: "Hi." });
    const { status, trial } = await callWith(model, (await mockCloud(behave, admits)).url, await variables());
    expect(status).toBe(200);
    expect(wholeRecord(trial.log)).toContain("Failed for [key removed].");
  });

  test("assumes an AWS role through the proxy", async () => {
    const [proxy, role, cloud] = [await mockProxy(), await awsRole(), await mockCloud()];
    await callWith(CLAUDE, cloud.url, role, { env: { AWS_REGION: aws.region, HTTP_PROXY: proxy.url } });
    expect(proxy.seen[0].asked).toBe(`POST ${role.AWS_ENDPOINT_URL_STS}/`);
  });

  test.each([
    [CLAUDE, () => ({}), "aws sts get-caller-identity"],
    ["azure/mock", () => ({}), "az account get-access-token"],
    ["vertex/mock", () => ({ GOOGLE_APPLICATION_CREDENTIALS: file("s3cret") }), "gcloud auth application-default"],
  ])("halts a run of %s that has no credentials, with the cure", async (model, variables, cure) => {
    const cloud = await mockCloud();
    const { halt } = await callWith(model, cloud.url, variables());
    expect(halt).toContain(cure);
    expect(halt).not.toContain("s3cret");
    expect(cloud.requests).toEqual([]);
  });
});

describe("Bedrock", () => {
  const key = { AWS_BEARER_TOKEN_BEDROCK: TOKEN };
  const answering = (status, headers, body) =>
    serveOnLoopback((_incoming, outgoing) => outgoing.writeHead(status, headers).end(body));
  const failures = ({ trial }) => trial.events("model-failure").map(({ status }) => status);
  const binary = { "content-type": "application/vnd.amazon.eventstream" };
  const exception = (type) => awsFrame({ ":message-type": "exception", ":exception-type": type }, { message: "No." });

  test.each([
    ["throttling", exception("throttlingException"), [429, 429]],
    ["a rejection", exception("validationException"), [400]],
    ["half a message", exception("throttlingException").subarray(0, 20), [null, null]],
  ])("has %s inside a stream read as what it is", async (_name, body, statuses) => {
    expect(failures(await callWith(CLAUDE, await answering(200, binary, body), key, { retries: 1 }))).toEqual(statuses);
  });

  test("has an expired token read as a refused key", async () => {
    const url = await answering(403, { "x-amzn-errortype": "ExpiredTokenException:more" }, "{}");
    expect(failures(await callWith(CLAUDE, url, key))).toEqual([401]);
  });

  test("charges by the inference profile, though the reply names only the model", async () => {
    const usage = { input_tokens: 1000, output_tokens: 0 };
    const events = [
      { type: "message_start", message: { model: "claude-sonnet-5-5", usage } },
      { type: "content_block_start", index: 0, content_block: { type: "text", text: "" } },
      { type: "content_block_delta", index: 0, delta: { type: "text_delta", text: "Hi." } },
      { type: "message_delta", delta: { stop_reason: "end_turn" }, usage },
      { type: "message_stop" },
    ];
    const frames = events.map((event) =>
      awsFrame({ ":message-type": "event" }, { bytes: btoa(JSON.stringify(event)) }),
    );
    const model = "bedrock/global.anthropic.claude-sonnet-5-5";
    const { trial } = await callWith(model, await answering(200, binary, Buffer.concat(frames)), key);
    expect(trial.events("model-call")[0].costUsd).toBe(gatewayWith().price(model, { input: 1000, output: 0 }));
  });

  test("caches Claude's prompt by a mark on its last block", async () => {
    const cloud = await mockCloud();
    await callWith(CLAUDE, cloud.url, key);
    expect(cloud.requests[0].body.messages.at(-1).content.at(-1).cache_control).toEqual({ type: "ephemeral" });
  });
});
