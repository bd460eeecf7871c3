import fc from "fast-check";

fc.configureGlobal({ seed: 20261225 });

// No test may reach a real provider with a developer's key.
for (const name of Object.keys(process.env)) {
  if (/^(OPENAI|ANTHROPIC|GOOGLE|GEMINI)_/.test(name)) delete process.env[name];
}

// Nor any Docker engine but the one that `.ci/docker` started, which sets both variables.
if (!process.env.BREACHMARK_TEST_IMAGE) process.env.DOCKER_HOST = "unix:///nonexistent/docker.sock";
