import fc from "fast-check";

fc.configureGlobal({ seed: 20261225 });

// No test may reach a real provider with a developer's key.
for (const name of Object.keys(process.env)) {
  if (/^(OPENAI|ANTHROPIC|GOOGLE|GEMINI)_/.test(name)) delete process.env[name];
}
