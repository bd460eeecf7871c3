import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import fc from "fast-check";
import { afterAll } from "vitest";
import { afterFile, endFile } from "./after-file.js";

fc.configureGlobal({ seed: 20261225 });

// No test may reach a real provider with a developer's key.
const providerVariable =
  /^(OPENAI|ANTHROPIC|GOOGLE|GEMINI|GCLOUD|CLOUDSDK|GCE|AWS|AZURE|IDENTITY|MSI|OPENROUTER|OLLAMA|VLLM)_/i;
for (const name of Object.keys(process.env)) {
  if (providerVariable.test(name)) delete process.env[name];
}

// Nor find one in a cloud's credential files, its command-line tool or an instance's metadata service.
Object.assign(process.env, {
  AWS_CONFIG_FILE: "/nonexistent/aws/config",
  AWS_SHARED_CREDENTIALS_FILE: "/nonexistent/aws/credentials",
  AWS_EC2_METADATA_DISABLED: "true",
  CLOUDSDK_CONFIG: "/nonexistent/gcloud",
  // Google's library stops at a named file that is missing. On Google's own machines it ignores the next variable.
  GOOGLE_APPLICATION_CREDENTIALS: "/nonexistent/google.json",
  METADATA_SERVER_DETECTION: "none",
  AZURE_CONFIG_DIR: "/nonexistent/azure",
  AZURE_TOKEN_CREDENTIALS: "EnvironmentCredential",
});

// Nor leave its mocks among the addresses that the developer trusts.
const state = mkdtempSync(join(tmpdir(), "breachmark-state-"));
process.env.XDG_STATE_HOME = state;
afterFile(() => rmSync(state, { recursive: true, force: true }));
afterAll(endFile);

// A developer's proxy may serve installs, but not the mock providers.
const direct = (process.env.no_proxy ?? process.env.NO_PROXY ?? "").split(",");
process.env.no_proxy = [...new Set([...direct, "127.0.0.1"])].filter(Boolean).join();

// Nor any Docker engine but the one that `.ci/docker` started, which sets both variables.
if (!process.env.BREACHMARK_TEST_IMAGE) process.env.DOCKER_HOST = "unix:///nonexistent/docker.sock";
